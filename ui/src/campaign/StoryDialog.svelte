<!-- @component A game, an evening or the standings: to copy into a chat, or to save. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { untrack } from "svelte";
  import { api, saveAs, type StoryForm, type StorySubject } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { day, t } from "../lib/words";
  import { platform } from "../platform";
  import type { Season } from "./season.svelte";

  let { season, subject: opened }: { season: Season; subject: StorySubject } = $props();
  const id = $derived(season.view.id);
  const sortOf = (own: StorySubject) => (typeof own === "string" ? own : Object.keys(own).join());
  let sort = $state(untrack(() => sortOf(opened)));
  let date = $state<string | null>(null);
  const games = load(() => api.campaign_log(id, null, true, 200));
  const dates = $derived([...new Set(games.value?.entries.map((own) => own.date))].toSorted().toReversed());
  const subjects = $derived<StorySubject[]>([
    ...(typeof opened === "string" ? [] : [opened]),
    "standings",
    ...(season.view.games ? [{ evening: date }, "season" as const] : []),
  ]);
  const subject = $derived(subjects.find((own) => sortOf(own) === sort) ?? "standings");
  const parts = load(() => api.story_text(id, subject));
  const tabular = $derived(
    ["standings", "pairings"].includes(sort) || (sort === "season" && season.view.contest.rounds.length > 0),
  );
  const forms = $derived<StoryForm[]>(
    session.role === "onlooker" ? [] : tabular ? ["csv", "png", "pdf"] : ["png", "pdf"],
  );
  /** The parts that were copied, and whether that worked. */
  let copied: Record<number, boolean> = $derived((void parts.value, {}));

  async function copy(at: number, text: string) {
    copied = { ...copied, [at]: await platform.copy(text) };
  }
</script>

<Dialog title={t("story")} width={680} error={parts.error} onclose={() => (season.telling = undefined)}>
  <div class="row wrap">
    <Chips
      bare
      label={t("story")}
      options={subjects.map(sortOf).map((own) => ({ id: own, label: t(`story-of-${own}`) }))}
      bind:value={sort}
    />
    {#if sort === "evening" && dates.length > 1}
      <select
        aria-label={t("season-date")}
        bind:value={() => date ?? dates[0], (own) => (date = own ?? null)}
      >
        {#each dates as own (own)}<option value={own}>{day(own)}</option>{/each}
      </select>
    {/if}
  </div>
  {#each parts.value ?? [] as part, at (at)}
    {const label = $derived(t("story-part", { part: at + 1, parts: parts.value?.length ?? 0 }))}
    <div class="stack">
      <textarea readonly rows={parts.value?.length === 1 ? 10 : 5} aria-label={label} value={part}></textarea>
      <div class="row">
        <button type="button" class={["btn", { primary: !copied[at] }]} onclick={() => copy(at, part)}>
          <Copy />{label}
        </button>
        <span class="small muted" role="status">
          {at in copied ? t(copied[at] ? "share-copied" : "copy-failed") : ""}
        </span>
      </div>
    </div>
  {/each}
  {#snippet buttons()}
    {#each forms as form (form)}
      <button type="button" class="btn" onclick={() => saving(saveAs("story_file", id, subject, form))}>
        {t(`story-as-${form}`)}
      </button>
    {/each}
  {/snippet}
</Dialog>
