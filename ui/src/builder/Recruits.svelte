<script lang="ts">
  import type { OfferView, Shelf } from "../lib/api";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import OfferBrowser from "./offers/OfferBrowser.svelte";

  let { editor, shelf }: { editor: Editor; shelf: Shelf | undefined } = $props();
  const owned = $derived(shelf?.owned ?? {});
  const marked = $derived(Object.keys(owned).length > 0);
  let mine = $state(false);

  // A fighter of one's own design has no profile, and any miniature will do for him.
  const only = ({ card }: OfferView) =>
    !mine || !marked || card?.kind !== "profile" || Object.hasOwn(owned, card.id);
</script>

<section aria-labelledby="recruit" data-repeats>
  <h2 id="recruit" class="rubric">{t("builder-recruit")}</h2>
  <OfferBrowser
    game={editor.view.game}
    label={t("builder-search-profiles")}
    sections={editor.offers.recruits}
    source={{ warband: editor.view.id }}
    room={editor.room}
    brief
    {only}
    onedit={(edit, offer) => editor.edit(edit, offer)}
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
  @media (max-width: 900px) {
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
