<script lang="ts">
  import type { OfferView, Shelf } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import OfferBrowser from "./offers/OfferBrowser.svelte";

  let { editor, shelf }: { editor: Editor; shelf: Shelf | undefined } = $props();
  const owned = $derived(shelf?.owned ?? {});
  const marked = $derived(Object.keys(owned).length > 0);
  let mine = $state(false);
  const { ost, reserve } = $derived(editor.view);
  const homes = $derived([
    ...(ost?.spearheads.map(({ given_name }, id) => ({
      id,
      label: given_name || t("ost-short", { number: id + 1 }),
    })) ?? [{ id: 0, label: t("reserve-or-list") }]),
    ...(reserve ? [{ id: "reserve" as const, label: reserve.name }] : []),
  ]);
  const room = $derived(
    reserve && editor.joins === "reserve" ? (reserve.most ?? 0) - reserve.total : editor.room,
  );

  // A fighter of one's own design has no profile, and any miniature will do for him.
  const only = ({ card }: OfferView) =>
    !mine || !marked || card?.kind !== "profile" || Object.hasOwn(owned, card.id);
</script>

<section aria-labelledby="recruit" data-repeats>
  <h2 id="recruit" class="rubric">{t("builder-recruit")}</h2>
  {#if homes.length > 1}
    <div class="homes small" data-repeats="false">
      <Chips
        bare
        label={t("ost-recruit-into")}
        options={homes}
        bind:value={() => editor.joins, (joins) => editor.aim(joins)}
      />
    </div>
  {/if}
  <OfferBrowser
    game={editor.view.game}
    label={t("builder-search-profiles")}
    sections={editor.offers.recruits}
    source={{ warband: editor.view.id }}
    {room}
    brief
    {only}
    onedit={(edit, offer) => editor.misaimed || editor.edit(edit, offer)}
  >
    {#snippet filters()}
      {#if marked}<label class="check small">
          <input type="checkbox" bind:checked={mine} />{t("catalog-only-owned")}
        </label>{/if}
    {/snippet}
  </OfferBrowser>
</section>

<style>
  section {
    border-right: 1px solid var(--line);
    background: var(--paper);
  }
  h2 {
    margin: 12px 12px 0;
  }
  .homes {
    padding: 6px 12px 0;
  }
  .homes :global(.chip) {
    max-width: 140px;
    overflow: hidden;
    white-space: nowrap;
  }
  @media (max-width: 900px) {
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
