<!-- @component Takes many lists at once: from a chat thread, files, a folder or the library. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import Import from "@lucide/svelte/icons/file-input";
  import Folder from "@lucide/svelte/icons/folder-open";
  import Library from "@lucide/svelte/icons/library";
  import { untrack } from "svelte";
  import { api, refusal, type EntryRow, type JoiningList } from "../../lib/api";
  import { drafts } from "../../lib/drafts.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { load } from "../../lib/load.svelte";
  import { announce } from "../../lib/toasts.svelte";
  import WarbandPicker from "../../lib/WarbandPicker.svelte";
  import { t } from "../../lib/words";
  import { listUpload } from "../../sharing/inbox.svelte";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";
  import { filesOf } from "./dropped";
  import ListTable from "./ListTable.svelte";

  type Row = EntryRow & { taken: boolean };
  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const { locked, terms } = $derived(view.contest);
  const key = untrack(() => `entries/${view.id}`);
  const work = $state(drafts.get<{ thread: string; rows: Row[] }>(key) ?? { thread: "", rows: [] });
  $effect(() => drafts.set(key, work.thread || work.rows.length ? work : undefined));
  const taken = $derived(work.rows.filter((row) => row.taken));
  const entered = load(() => api.entered_lists(view.id));
  let picked = $state.raw<string[]>();
  let error = $state<string>();

  async function tried(call: () => Promise<unknown>): Promise<boolean> {
    error = undefined;
    await call().catch((failure: unknown) => (error = refusal(failure).message));
    return error === undefined;
  }

  const check = (lists: () => Promise<JoiningList[]>) =>
    tried(async () => {
      const fits = ({ verdict, superseded, known }: EntryRow) =>
        verdict !== null && verdict !== "illegal" && !superseded && !known;
      const rows = await api.check_entries(view.id, await lists());
      const isNew = (row: EntryRow) =>
        !work.rows.some((own) => own.reply === row.reply && own.roster === row.roster);
      work.rows.push(...rows.filter(isNew).map((row) => ({ ...row, taken: fits(row) })));
    });

  const checkFiles = (files: Promise<File[]>) =>
    check(async () =>
      Promise.all((await files).map(async (file) => ({ file: await listUpload(file, file.name) }))),
    );

  async function checkThread() {
    if (await check(async () => [{ file: await listUpload(work.thread) }])) work.thread = "";
  }

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    await checkFiles(Promise.resolve([...(input.files ?? [])].filter(({ name }) => !name.startsWith("."))));
    input.value = "";
  }

  function drop(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void checkFiles(filesOf(event.dataTransfer));
  }

  const enter = () =>
    tried(async () => {
      const lists = taken.map(({ roster, player, club, verdict }) => ({
        roster,
        player,
        club,
        force: verdict === "illegal",
      }));
      const count = await api.enter_lists(view.id, lists);
      work.rows = work.rows.filter((row) => !row.taken && !row.superseded && !row.known);
      await season.reload();
      announce(t("contest-were-entered", { count }));
    });

  const club = load(() => api.club());
  const members = $derived(club.value?.players.filter(({ role }) => role !== "onlooker") ?? []);
  const seats = $derived(season.club?.seats ?? {});
  /** The entries without a phone whose player's name is a member's. */
  const namesakes = $derived(
    (entered.value ?? []).flatMap(({ entered, player }) => {
      const isHis = ({ name }: { name: string }) =>
        !name.localeCompare(player, "fr", { sensitivity: "base" });
      const member = members.find(isHis)?.id;
      return entered && member && !seats[entered[0]] ? [[entered[0], member] as const] : [];
    }),
  );

  const link = (links: (readonly [string, string | null])[]) =>
    tried(async () => {
      for (const [warband, member] of links) await api.give_seat(view.id, warband, member);
      await season.reload();
    });

  function rename({ entered }: EntryRow, field: "player" | "club", text: string) {
    const warband = entered?.[0] ?? "";
    return season.act(
      field === "club" ? { club: { warband, club: text } } : { player: { warband, player: text } },
    );
  }
</script>

<svelte:document ondragover={drop} ondrop={drop} />

<section class="panel stack">
  <label class="field">
    <span>{t("contest-thread")}</span>
    <textarea rows="3" placeholder={t("contest-thread-hint")} bind:value={work.thread}></textarea>
  </label>
  <div class="row wrap">
    <button class={["btn", { primary: work.thread }]} disabled={!work.thread.trim()} onclick={checkThread}>
      {t("contest-read")}
    </button>
    <label class="btn">
      <Import />{t("contest-files")}<input class="sr-only" type="file" multiple onchange={pick} />
    </label>
    <label class="btn wide-only">
      <Folder />{t("contest-folder")}<input class="sr-only" type="file" webkitdirectory onchange={pick} />
    </label>
    <button class="btn" onclick={() => (picked = [])}><Library />{t("contest-library")}</button>
  </div>
  <p class="small muted">
    {t(locked ? "contest-locked-hint" : terms.tournament ? "contest-phones-hint" : "season-join-hint", {
      purse: view.terms.purse,
    })}
  </p>
  {#if work.rows.length}
    <ListTable
      label={t("contest-to-enter")}
      rows={work.rows}
      onname={(row, field, text) => (row[field] = text)}
    >
      {#snippet before(row, name)}
        <input
          type="checkbox"
          aria-label={t("contest-take", { name })}
          disabled={!row.verdict}
          bind:checked={row.taken}
        />
      {/snippet}
    </ListTable>
    {#if taken.some(({ verdict }) => verdict === "illegal")}<p class="notice unsure">
        {t("contest-forced")}
      </p>{/if}
  {/if}
  {#if error}<p class="notice bad" role="alert">{error}</p>{/if}
  {#if work.rows.length}
    <div class="row wrap">
      <button class="btn primary" disabled={!taken.length} onclick={enter}>
        {t("contest-enter", { count: taken.length })}
      </button>
      <button class="btn quiet" onclick={() => ([work.rows, error] = [[], undefined])}>
        {t("contest-clear")}
      </button>
    </div>
  {/if}
</section>
{#if entered.value?.length}
  <section class="panel stack">
    <div class="row wrap">
      <h2 class="rubric grow">{t("contest-entered-count", { count: entered.value.length })}</h2>
      {#if namesakes.length}
        <button class="btn" onclick={() => link(namesakes)}>
          {t("contest-link-phones", { count: namesakes.length })}
        </button>
      {/if}
      {#if !locked && entered.value.length > 1}
        <button class="btn primary" onclick={() => (season.tab = "rounds")}>{t("contest-to-rounds")}</button>
      {/if}
    </div>
    <ListTable label={t("season-tab-entries")} rows={entered.value} onname={rename}>
      {#snippet after({ entered }, name)}
        {#if entered && members.length}
          <select
            aria-label={t("contest-phone-of", { name })}
            bind:value={() => seats[entered[0]] ?? null, (member) => link([[entered[0], member]])}
          >
            <option value={null}>{t("contest-no-phone")}</option>
            {#each members as member (member.id)}<option value={member.id}>{member.name}</option>{/each}
          </select>
        {/if}
        {#if !locked && entered}
          <IconButton
            icon={Eraser}
            label={t("remove-named", { name })}
            onclick={() => season.act({ withdraw: { entry: entered[1] } })}
          />
        {/if}
      {/snippet}
    </ListTable>
  </section>
{/if}
{#if picked}
  {const ids = $derived(picked ?? [])}
  <Ask
    title={t("contest-library")}
    confirm={t("contest-read")}
    width={560}
    disabled={!ids.length}
    onclose={() => (picked = undefined)}
    run={() => check(() => Promise.resolve(ids.map((library) => ({ library })))).then(() => true)}
  >
    <WarbandPicker
      game={view.season.game}
      picked={ids}
      onpick={({ id }) => (picked = ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id])}
    />
  </Ask>
{/if}

<style>
  select {
    max-width: 130px;
  }
</style>
