<!-- @component A few offers side by side: a level, an origin, a gunner. -->
<script lang="ts">
  import type { Edit, OfferView, SectionView } from "../lib/api";
  import { signed } from "../lib/words";

  let { section, onedit }: { section: SectionView; onedit: (edit: Edit) => unknown } = $props();
  let pointed = $state<number>();
  const why = $derived.by(() => {
    const offer = section.offers[pointed ?? -1];
    return offer && (offer.taken ? offer.reminder : (offer.reason ?? offer.reminder));
  });

  const take = (offer: OfferView) => onedit(offer.taken && offer.undo ? offer.undo : offer.edit);
</script>

<div class="choice small" role="group" aria-label={section.title}>
  <b class="muted">{section.title}</b>
  <div class="chips">
    {#each section.offers as offer, at (at)}
      <button
        class={["chip", { breaks: offer.status === "breaks" && !offer.taken }]}
        aria-pressed={section.one_of || offer.undo ? offer.taken > 0 : undefined}
        data-repeats="false"
        onclick={() => take(offer)}
        onpointerenter={() => (pointed = at)}
        onpointerleave={() => (pointed = undefined)}
        onfocus={(event) => event.currentTarget.matches(":focus-visible") && (pointed = at)}
        onblur={() => (pointed = undefined)}
      >
        {offer.label}{#if offer.price && !offer.taken}<span class="muted">{signed(offer.price)}</span>{/if}
      </button>
    {/each}
  </div>
  {#if why}<p class="tip" role="tooltip">{why}</p>{/if}
</div>

<style>
  .choice {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 3px 6px;
  }
  b {
    flex: 0 0 70px;
    line-height: 1.1;
  }
  .chips {
    gap: 3px;
  }
  .chip {
    min-height: 24px;
    padding: 0 9px;
  }
  .breaks {
    border-style: dashed;
    color: var(--muted);
  }
</style>
