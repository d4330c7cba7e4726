<!-- @component Offers under a search box and filters. It fills a column, and scrolls. -->
<script lang="ts">
  import Funnel from "@lucide/svelte/icons/funnel";
  import type { Snippet } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import { api, type Edit, type OfferView, type PrintSource, type SectionView } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { load } from "../../lib/load.svelte";
  import { narrow } from "../../lib/narrow";
  import Rows from "../../lib/Rows.svelte";
  import { matcher } from "../../lib/search";
  import SearchBox from "../../lib/SearchBox.svelte";
  import { arrows } from "../../lib/shortcuts";
  import { t } from "../../lib/words";
  import GearFilters from "./GearFilters.svelte";
  import { type Keyed, linesOf } from "./lines";
  import ModelRow from "./ModelRow.svelte";
  import OfferChips from "./OfferChips.svelte";
  import OfferHeading from "./OfferHeading.svelte";
  import OfferPeek from "./OfferPeek.svelte";
  import OfferRow from "./OfferRow.svelte";
  import { Peeking } from "./peeking.svelte";
  import { type Bounds, isWithin, type Sorting } from "./table";

  interface Props {
    game: string;
    label: string;
    sections: SectionView[];
    /** The warband, and the fighter of it whom the offers are for. */
    source: PrintSource;
    fighter?: string;
    /** What is left to spend; null without a budget. */
    room: number | null;
    brief?: boolean;
    /** A further filter, with its control. */
    only?: (offer: OfferView) => boolean;
    filters?: Snippet;
    onedit: (edit: Edit, offer?: OfferView) => unknown;
  }
  let {
    game,
    label,
    sections,
    source,
    fighter,
    room,
    brief = false,
    only,
    filters,
    onedit,
  }: Props = $props();
  let text = $state("");
  let affordable = $state(false);
  let bounds = $state.raw<Bounds>();
  let sorting = $state.raw<Sorting>();
  let choosing = $state<string>();
  const peeking = new Peeking();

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
  const shows = (offer: OfferView) =>
    (!text || matches(offer)) &&
    fits(offer) &&
    (!bounds || isWithin(offer, bounds)) &&
    (only?.(offer) ?? true);

  const toggled = new SvelteMap<string, boolean>();
  // After the first, a section with nothing allowed starts folded. Once open, it never folds by
  // itself: the list would move under the pointer.
  const opened: Record<string, true> = {};
  function isOpen({ title, offers }: SectionView, at: number): boolean {
    if (text) return true;
    if (at === 0 || offers.some((offer) => offer.status !== "breaks" || offer.taken)) opened[title] = true;
    return toggled.get(title) ?? opened[title] === true;
  }

  const areChips = (section: SectionView) => section.one_of && section.offers.length <= 12;
  const chips = $derived(sections.filter((section) => areChips(section) && section.offers.some(shows)));
  const listed = $derived(sections.filter((section) => !areChips(section)));
  const lines = $derived(linesOf(listed, { shows, isOpen, sorting, choosing, narrow: narrow.current }));
  const all = $derived(listed.flatMap((section) => section.offers));

  function take({ key, offer }: Keyed) {
    choosing = offer.choices && choosing !== key ? key : undefined;
    if (!offer.choices) onedit(offer.edit, offer);
  }

  const subject = $derived(fighter);
  function rewind(list: HTMLElement) {
    void [subject, text];
    choosing = undefined;
    peeking.close();
    requestAnimationFrame(() => list.scrollTo(0, 0));
  }
</script>

<div class="browser" {@attach arrows("button.take, button.fold")}>
  <div class="tools">
    <SearchBox {label} placeholder={t("builder-search-options")} bind:value={text} />
    {#if room !== null}<label class="check small">
        <input type="checkbox" bind:checked={affordable} />{t("builder-affordable")}
      </label>{/if}
    {#if all.some((offer) => offer.cells)}<IconButton
        icon={Funnel}
        label={t("gear-filters")}
        aria-pressed={bounds !== undefined}
        onclick={() => (bounds = bounds ? undefined : {})}
      />{/if}
    {@render filters?.()}
  </div>
  {#if bounds}<GearFilters offers={all} bind:bounds bind:sorting />{/if}
  <div class="list" {@attach rewind} onwheel={() => peeking.close()}>
    {#each chips as section (section.title)}<OfferChips {section} {onedit} />{/each}
    <Rows rows={lines}>
      {#snippet row(line, stops)}
        {const tabindex = $derived(stops ? 0 : -1)}
        {#if line.kind === "heading"}
          {const { section, open, columns } = $derived(line)}
          <OfferHeading
            {section}
            {open}
            {columns}
            bind:sorting
            onfold={() => toggled.set(section.title, !open)}
          />
        {:else if line.kind === "question"}
          <p class="question">{line.text}</p>
        {:else if line.kind === "model"}
          <ModelRow
            versions={line.versions}
            reason={line.reason}
            {room}
            {choosing}
            {tabindex}
            {peeking}
            ontake={take}
            {onedit}
          />
        {:else}
          {const { key, offer, priced, nested } = $derived(line)}
          <OfferRow
            {offer}
            columns={line.columns}
            {priced}
            {nested}
            {room}
            brief={brief || nested}
            choosing={choosing === key}
            {tabindex}
            {peeking}
            ontake={(offer) => take({ key, offer })}
            {onedit}
          />
        {/if}
      {/snippet}
    </Rows>
    {#if !lines.length && !chips.length}<p class="muted none">{t("nothing-found")}</p>{/if}
  </div>
</div>
<OfferPeek
  {peeking}
  look={(edit) => api.preview_offer(source, edit, fighter ?? null)}
  ontake={(offer) => take({ key: "", offer })}
/>

<style>
  .browser {
    --side: 26px;
    --cell: 46px;
    --wide-cell: 62px;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;
    padding: 6px 12px 2px;
  }
  .tools > :global(:first-child) {
    flex: 1 1 130px;
  }
  .list {
    flex: 1;
    /* WebKit's scroll bar lies over the last 14 px, and takes their clicks. */
    padding: 0 14px 12px 6px;
    overflow-y: auto;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .question {
    height: 100%;
    margin-left: 14px;
    padding: 3px 8px 0;
    border-left: 2px solid var(--accent);
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
  }
  .none {
    padding: 8px;
  }
  @media (max-width: 900px) {
    .browser {
      --side: 44px;
    }
    .tools {
      column-gap: 6px;
    }
    .list {
      padding-right: 4px;
    }
    .list :global(li:has(.take)) {
      border-bottom: 1px solid var(--line);
    }
  }
</style>
