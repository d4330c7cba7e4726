<!-- @component The rules of the five games, under one search box. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { api, saveAs } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { type Lookup, reference } from "../lib/reference.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { session } from "../lib/session.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import RuleText from "./RuleText.svelte";

  let { lookup }: { lookup: Lookup } = $props();
  const books = $derived([...session.games, { id: "chasse-partie", name: t("game-chasse-partie") }]);
  let game = $derived(lookup.game ?? "");
  let text = $derived((void lookup, ""));
  const typed = $derived(text.trim());
  const found = load(async () => ({
    typed,
    entries: game || typed ? await api.rule_entries(game || null, typed) : [],
  }));
  const entries = $derived(found.value?.entries ?? []);
  const browsing = $derived(!found.value?.typed);
  const wanted = $derived(browsing && game === lookup.game ? lookup.entry : undefined);

  function show(list: HTMLElement) {
    const entry = entries.length && wanted && list.querySelector(".wanted");
    // The dialog has no size until it is shown, just after this.
    requestAnimationFrame(() => (entry ? entry.scrollIntoView({ block: "start" }) : list.scrollTo(0, 0)));
  }
</script>

<svelte:window onpopstate={() => (reference.shown = undefined)} />

<Dialog title={t("reference")} width={760} error={found.error} onclose={() => (reference.shown = undefined)}>
  <div class="row tools">
    <SearchBox label={t("reference-search")} bind:value={text} />
    <select aria-label={t("reference-game")} bind:value={game}>
      <option value="">{t("reference-all-games")}</option>
      {#each books as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="entries" role="region" aria-label={t("reference")} tabindex="0" {@attach show}>
    {#each entries as entry, at (entry.game + entry.id)}
      {#if browsing && entry.chapter !== entries[at - 1]?.chapter}
        <h3 class="rubric" data-game={entry.game}>{entry.chapter}</h3>
      {/if}
      <RuleText {entry} level={browsing ? 4 : 3} wanted={entry.id === wanted} />
    {:else}
      {#if found.value}<p class="muted" role="status">
          {t(browsing ? "reference-start" : "reference-none")}
        </p>{/if}
      {#if game && !browsing}
        <button type="button" class="btn" onclick={() => (game = "")}>{t("reference-elsewhere")}</button>
      {/if}
    {/each}
  </div>
  {#snippet buttons()}
    <p class="grow small muted">{t("reference-caveat")}</p>
    {#if game && session.role !== "onlooker"}
      <button type="button" class="btn" onclick={() => saving(saveAs("print_aid", game, null))}>
        <Printer />{t("reference-aid")}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .tools > :global(div) {
    flex: 1;
  }
  select {
    max-width: 42%;
  }
  .entries {
    height: calc(100dvh - 250px);
    overflow-y: auto;
  }
  h3 {
    margin: 14px 8px 2px;
  }
  h3:first-child {
    margin-top: 0;
  }
  .entries > .btn {
    margin-top: 12px;
  }
</style>
