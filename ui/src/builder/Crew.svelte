<!-- @component The list itself, and what the rules find in it. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import Lacking from "../catalog/Lacking.svelte";
  import type { Shelf } from "../lib/api";
  import Empty from "../lib/Empty.svelte";
  import { session } from "../lib/session.svelte";
  import { arrows } from "../lib/shortcuts";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import FighterRow from "./FighterRow.svelte";
  import Findings from "./Findings.svelte";
  import OfferChips from "./offers/OfferChips.svelte";
  import AddSpearhead from "./ost/AddSpearhead.svelte";
  import Drawn from "./ost/Drawn.svelte";
  import OstPanel from "./ost/OstPanel.svelte";
  import ReservePanel from "./ost/ReservePanel.svelte";
  import SpearheadHead from "./ost/SpearheadHead.svelte";
  import SavedText from "./SavedText.svelte";
  import { narrow } from "../lib/narrow";

  let { editor, shelf }: { editor: Editor; shelf: Shelf | undefined } = $props();
  const view = $derived(editor.view);
  const selected = $derived(editor.fighter?.id);
  const recruits = $derived(editor.unsaved.filter(({ fighter }) => fighter === undefined));
  let dragged = $state<string>();
  let writing = $state(false);

  const trouble = (at: number) =>
    view.findings.find(({ fighter, severity }) => fighter === at && severity !== "warning")?.severity;

  async function move(fighter: string, to: number) {
    if (to < 0 || to >= view.fighters.length) return;
    const focused = document.activeElement;
    await editor.edit({ move: { fighter, to } });
    // Moving a row in the page takes the focus from it.
    requestAnimationFrame(() => focused instanceof HTMLElement && focused.focus());
  }

  function drop(event: DragEvent, to: number) {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    void move(dragged, to);
  }

  function transfer(event: DragEvent, to: number) {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    void editor.edit({ ost: { transfer: { fighter: dragged, to } } });
  }

  function grab(event: DragEvent, fighter: string) {
    event.dataTransfer?.setData("application/x-muster-fighter", fighter);
    dragged = fighter;
  }
</script>

{#snippet choices()}
  {#each editor.offers.choices as section (section.title)}<OfferChips
      {section}
      onedit={(edit) => editor.edit(edit)}
    />{/each}
{/snippet}

{#snippet rows(unit: number)}
  <ol class="plain" {@attach arrows("button.name")}>
    {#each view.fighters as fighter, at (fighter.id)}
      {#if fighter.spearhead === unit}
        <li
          draggable={!narrow.current}
          class={{ dragged: dragged === fighter.id }}
          ondragstart={(event) => grab(event, fighter.id)}
          ondragend={() => (dragged = undefined)}
          ondragover={(event) => dragged && event.preventDefault()}
          ondrop={(event) => drop(event, at)}
        >
          <FighterRow
            {editor}
            {fighter}
            selected={fighter.id === selected}
            trouble={trouble(at)}
            onmove={(by) => move(fighter.id, at + by)}
          />
        </li>
      {/if}
    {/each}
    {#each editor.joins === unit ? recruits : [] as recruit (recruit)}
      <li class="row unsaved">
        <span class="serif clip">{recruit.label}</span>
        <span class="small grow">{t("builder-saving")}</span>
        <b>{recruit.price}</b>
      </li>
    {/each}
  </ol>
{/snippet}

<section aria-labelledby="crew">
  <div class="row head">
    <h2 id="crew" class="rubric grow">{view.ost ? t("ost-heading") : session.game(view.game)?.heading}</h2>
    {#each view.summary as { key, label, value } (key)}<p class="small">
        <span class="muted">{label}</span> <b>{value ?? "?"}</b>
      </p>{/each}
    <button class="btn quiet small" aria-pressed={writing} onclick={() => (writing = !writing)}>
      {t("builder-notes")}
    </button>
  </div>
  <div class="list">
    {#if view.drift}
      <div class="notice unsure row">
        <p class="grow">{view.drift}</p>
        <button class="btn small" onclick={() => editor.acceptPrices()}>{t("builder-noted")}</button>
      </div>
    {/if}
    {#if writing || view.notes}
      <SavedText
        lines={2}
        aria-label={t("builder-warband-notes")}
        placeholder={t("builder-warband-notes")}
        value={view.notes}
        onsave={(notes) => editor.type("notes", { notes })}
      />
    {/if}
    {#if view.drawn}<Drawn {editor} drawn={view.drawn} />{/if}
    {#if view.ost}
      <OstPanel ost={view.ost}>{@render choices()}</OstPanel>
      {#each view.ost.spearheads as spearhead, number (number)}
        <div
          role="group"
          aria-label={spearhead.name}
          class="spearhead"
          ondragover={(event) => dragged && event.preventDefault()}
          ondrop={(event) => transfer(event, number)}
        >
          <SpearheadHead {editor} {spearhead} {number} />
          {@render rows(number)}
        </div>
      {/each}
      <AddSpearhead {editor} />
    {:else}{@render choices()}{/if}
    {#if view.fighters.length || recruits.length || view.ost}
      {#if !view.ost}{@render rows(0)}{/if}
      <Lacking game={view.game} {shelf} />
    {:else}
      <Empty icon={Users} title={t("builder-empty")} text={t("builder-empty-hint")} />
    {/if}
    {#if view.reserve}<ReservePanel {editor} reserve={view.reserve} />{/if}
  </div>
  {#if view.fighters.length}<Findings {editor} />{/if}
</section>

<style>
  .head {
    gap: 12px;
    padding: 7px 10px 3px 14px;
    white-space: nowrap;
  }
  .head h2 {
    overflow: hidden;
  }
  .head .btn {
    font-size: 13px;
  }
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 2px 12px 10px;
    overflow-y: auto;
  }
  .list > :global(*) {
    flex: none;
  }
  ol,
  .spearhead {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  .unsaved {
    padding: 5px 12px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 17px;
  }
  .dragged {
    opacity: 0.4;
  }
  /* The sums need the whole line. */
  @media (max-width: 1180px) {
    .head h2 {
      position: absolute;
      clip-path: inset(50%);
    }
    .head .btn {
      margin-left: auto;
    }
  }
  @media (max-width: 900px) {
    .head {
      flex-wrap: wrap;
      gap: 0 10px;
      padding-block: 0;
    }
    .list {
      padding-inline: 8px;
    }
  }
</style>
