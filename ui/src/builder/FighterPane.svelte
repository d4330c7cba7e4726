<!-- @component The selected fighter: his card, and all that he could take. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Edit, OfferView } from "../lib/api";
  import Tabs from "../lib/Tabs.svelte";
  import { t } from "../lib/words";
  import CardPreview from "../print/CardPreview.svelte";
  import Portrait from "../print/Portrait.svelte";
  import type { Editor } from "./editor.svelte";
  import FighterSummary from "./FighterSummary.svelte";
  import OfferBrowser from "./offers/OfferBrowser.svelte";
  import OfferChips from "./offers/OfferChips.svelte";
  import SavedText from "./SavedText.svelte";
  import { narrow } from "../lib/narrow";
  import GearLines from "./GearLines.svelte";

  let { editor }: { editor: Editor } = $props();
  const fighter = $derived(editor.fighter);
  const selected = $derived(editor.view.selected);
  const sections = $derived(editor.offers.options);
  // Until his own offers come, those on show are still the last fighter's.
  const stale = $derived(editor.offers.fighter !== fighter?.id);
  const take = (edit: Edit, offer?: OfferView) => stale || editor.edit(edit, offer);

  const NOTES = "\0notes";
  const tabs = $derived([
    ...[...new Set(sections.map(({ tab }) => tab).filter(Boolean))].map((tab) => ({ id: tab, label: tab })),
    { id: NOTES, label: t("builder-notes-photo") },
  ]);
  const tab = $derived((tabs.find(({ id }) => id === editor.tab) ?? tabs[0])?.id ?? NOTES);
  let enlarged = $state(false);
</script>

{#snippet choices()}
  {#each sections.filter((section) => !section.tab) as section (section.title)}<OfferChips
      {section}
      onedit={take}
    />{/each}
{/snippet}

<section aria-label={t("builder-fighter")}>
  {#if fighter && selected}
    <div class={["pane", { enlarged }]}>
      {#if narrow.current}<h2 class="sr-only">{fighter.name}</h2>{/if}
      <div class="card">
        <CardPreview {editor} />
        <button
          class="zoom"
          aria-pressed={enlarged}
          aria-label={t("builder-enlarge")}
          title={t("builder-enlarge")}
          onclick={() => (enlarged = !enlarged)}
        ></button>
      </div>
      <FighterSummary {editor} {fighter} {selected}>
        {#if !narrow.current}{@render choices()}{/if}
      </FighterSummary>
      <div class="options" data-repeats aria-busy={stale}>
        {const carried = $derived(fighter.lines.filter(({ role }) => role !== "profile").length)}
        {#if narrow.current && carried}<details data-repeats="false">
            <summary><b>{t("builder-carried", { count: carried })}</b></summary>
            <GearLines
              lines={fighter.lines}
              onedit={(edit) => editor.edit(edit)}
              onenter={(card) => (editor.entering = { card, field: "cost" })}
            />
          </details>{/if}
        {#if narrow.current}{@render choices()}{/if}
        <Tabs label={t("builder-options")} {tabs} bind:value={() => tab, (id) => (editor.tab = id)}>
          {#key tab === NOTES ? fighter.id : tab}
            {#if tab === NOTES}
              {const id = untrack(() => fighter.id)}
              <div class="stack notes" data-repeats="false">
                <label class="field">
                  <span>{t("builder-notes")}</span>
                  <SavedText
                    lines={4}
                    value={fighter.notes}
                    onsave={(notes) =>
                      editor.type(`notes ${id}`, { set: { fighter: id, setting: { notes } } })}
                  />
                </label>
                <Portrait {editor} />
              </div>
            {:else}
              <OfferBrowser
                game={editor.view.game}
                label={t("builder-search-options")}
                source={{ warband: editor.view.id }}
                fighter={editor.offers.fighter}
                sections={sections.filter((section) => section.tab === tab)}
                room={editor.room}
                onedit={take}
              />
            {/if}
          {/key}
        </Tabs>
      </div>
    </div>
  {:else}
    <p class="muted hint">{t("builder-no-fighter")}</p>
  {/if}
</section>

<style>
  section {
    border-left: 1px solid var(--line);
    background: var(--paper);
  }
  .hint {
    margin: auto;
    padding: 32px;
    text-align: center;
  }
  .pane {
    display: grid;
    flex: 1;
    grid-template: auto minmax(min-content, 1fr) / 132px minmax(0, 1fr);
    min-height: 0;
    overflow-y: auto;
  }
  .card {
    position: relative;
    align-self: start;
    padding: 10px 0 0 12px;
  }
  .zoom {
    position: absolute;
    inset: 10px 0 0 12px;
    cursor: zoom-in;
  }
  .enlarged {
    grid-template: auto auto minmax(min-content, 1fr) / minmax(0, 1fr);
  }
  .enlarged .card {
    justify-self: center;
    width: min(100%, 400px);
    padding: 12px 24px 0;
  }
  .enlarged .zoom {
    cursor: zoom-out;
  }
  .options {
    display: flex;
    grid-column: 1 / -1;
    flex-direction: column;
    min-width: 0;
  }
  .options[aria-busy="true"] {
    opacity: 0.5;
    transition: opacity 0s 200ms;
  }
  .options > :global(.choice) {
    margin-inline: 6px;
  }
  .options > :global([role="tablist"]) {
    column-gap: min(16px, 1vw);
    padding: 0 12px;
    font-size: min(1em, 1.36vw);
  }
  /* The offers scroll within what is left of the pane, and never get less than this. */
  .options > :global([role="tabpanel"]) {
    flex: 1 0 260px;
    contain: size;
  }
  details {
    padding: 0 12px;
  }
  .notes {
    padding: 12px;
  }
  @media (min-width: 1640px) {
    .pane,
    .enlarged {
      grid-template: auto 1fr / 330px minmax(0, 1fr);
    }
    .card,
    .enlarged .card {
      padding: 16px 12px 4px 16px;
    }
    .zoom {
      display: none;
    }
    .options {
      grid-area: 1 / 2 / 3;
      padding-top: 8px;
      border-left: 1px solid var(--line);
    }
  }
  @media (max-width: 900px) {
    /* The pane scrolls as one, so that the offers have the whole screen. */
    .pane,
    .enlarged {
      grid-template: max-content max-content / 32% minmax(0, 1fr);
      align-content: start;
    }
    .enlarged {
      grid-template: repeat(3, max-content) / minmax(0, 1fr);
    }
    .enlarged .card {
      padding: 12px 12px 0;
    }
    .options > :global([role="tablist"]) {
      padding: 0;
    }
    .options > :global([role="tabpanel"]) {
      flex: none;
      contain: none;
    }
  }
</style>
