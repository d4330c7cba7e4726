<!-- @component Sections of offers. After the first, one with nothing allowed in it starts folded. -->
<script lang="ts">
  import Chevron from "@lucide/svelte/icons/chevron-right";
  import { SvelteMap } from "svelte/reactivity";
  import type { Edit, SectionView } from "../lib/api";
  import OfferChips from "./OfferChips.svelte";
  import OfferRow from "./OfferRow.svelte";

  interface Props {
    sections: SectionView[];
    room?: number | null;
    /** Keeps reminders for the tooltip. */
    brief?: boolean;
    unfolded?: boolean;
    onedit: (edit: Edit) => unknown;
  }
  let { sections, room = null, brief = false, unfolded = false, onedit }: Props = $props();
  const toggled = new SvelteMap<string, boolean>();

  // Once open, a section never folds by itself: the list would move under the pointer.
  const opened: Record<string, true> = {};

  function isOpen({ title, offers }: SectionView, at: number): boolean {
    if (unfolded) return true;
    if (at === 0 || offers.some((offer) => offer.status !== "breaks" || offer.taken)) opened[title] = true;
    return toggled.get(title) ?? opened[title] === true;
  }
</script>

{#each sections as section, place (section.tab + section.title)}
  {#if section.one_of && section.offers.length <= 12}
    <OfferChips {section} {onedit} />
  {:else}
    {const open = $derived(isOpen(section, place))}
    {const priced = $derived(section.offers.some((offer) => offer.price !== 0))}
    <h3>
      <button class="row" aria-expanded={open} onclick={() => toggled.set(section.title, !open)}>
        <Chevron /><span class="grow clip">{section.title}</span>
      </button>
    </h3>
    {#if section.counters.length}<p class="chips">
        {#each section.counters as { label, used, of } (label)}
          <span class={["tag", { bad: of !== null && used > of }]}>
            {label}
            {used}{of === null ? "" : ` / ${of}`}
          </span>
        {/each}
      </p>{/if}
    {#if open}
      <ul class="plain">
        {#each section.offers as offer, at (at)}<OfferRow
            {offer}
            {priced}
            {room}
            {brief}
            first={at === 0}
            {onedit}
          />{/each}
      </ul>
    {/if}
  {/if}
{/each}

<style>
  h3 {
    margin-top: 6px;
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-size: 15px;
  }
  button {
    gap: 4px;
    width: 100%;
    min-height: 28px;
    padding: 0 6px 0 2px;
    outline-offset: -2px;
  }
  [aria-expanded="true"] > :global(svg) {
    rotate: 90deg;
  }
  p {
    gap: 3px;
    padding: 4px 8px 2px;
  }
  .tag.bad {
    color: var(--bad);
  }
</style>
