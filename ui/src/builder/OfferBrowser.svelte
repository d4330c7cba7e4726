<!-- @component Offers under a search box and the "affordable now" filter. It fills a column, and scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { api, type Edit, type OfferView, type SectionView } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { matcher } from "../lib/search";
  import SearchBox from "../lib/SearchBox.svelte";
  import { arrows } from "../lib/shortcuts";
  import { steady } from "../lib/steady.svelte";
  import { t } from "../lib/words";
  import Offers from "./Offers.svelte";

  interface Props {
    game: string;
    label: string;
    sections: SectionView[];
    /** What is left to spend; null without a budget. */
    room: number | null;
    brief?: boolean;
    /** Whom the offers are for: the list goes back to its top when that changes. */
    subject?: string;
    /** A further filter, with its control. */
    only?: (offer: OfferView) => boolean;
    filters?: Snippet;
    onedit: (edit: Edit) => unknown;
  }
  let { game, label, sections, room, brief = false, subject, only, filters, onedit }: Props = $props();
  let text = $state("");
  let affordable = $state(false);

  // The catalogue also knows each card's other spellings, and its name in the other language.
  const found = load(async () => ({ text, cards: text.trim() ? await api.search_cards(game, text) : [] }));
  const matches = $derived.by(() => {
    const byLabel = matcher(text);
    const cards = new Set(
      found.value?.text === text ? found.value.cards.map((card) => card.kind + card.id) : [],
    );
    return ({ label, card }: OfferView) =>
      byLabel(label) || (card !== undefined && cards.has(card.kind + card.id));
  });
  const fits = (offer: OfferView) =>
    !affordable || room === null || offer.taken > 0 || (offer.price ?? 0) <= Math.max(room, 0);
  const shown = $derived(
    sections
      .map((section) => ({
        ...section,
        offers: section.offers.filter((offer) => matches(offer) && fits(offer) && (only?.(offer) ?? true)),
      }))
      .filter((section) => section.offers.length),
  );

  const current = $derived(subject);
  function rewind(list: HTMLElement) {
    void current;
    requestAnimationFrame(() => list.scrollTo(0, 0));
  }
</script>

<div class="browser" {@attach arrows("button.take")}>
  <div class="tools">
    <SearchBox {label} bind:value={text} />
    {#if room !== null}<label class="check small">
        <input type="checkbox" bind:checked={affordable} />{t("builder-affordable")}
      </label>{/if}
    {@render filters?.()}
  </div>
  <div class="list" {@attach steady("li", () => sections)} {@attach rewind}>
    <Offers sections={shown} {room} {brief} unfolded={text !== ""} {onedit} />
    {#if !shown.length}<p class="muted">{t("nothing-found")}</p>{/if}
  </div>
</div>

<style>
  .browser {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    padding: 8px 12px 4px;
  }
  .tools > :global(:first-child) {
    flex: 1 1 150px;
  }
  .list {
    flex: 1;
    padding: 0 6px 12px;
    overflow-y: auto;
  }
  p {
    padding: 8px;
  }
</style>
