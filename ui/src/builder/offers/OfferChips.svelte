<!-- @component A few offers side by side: a level, an origin, a gunner. -->
<script lang="ts">
  import type { Edit, OfferView, SectionView } from "../../lib/api";
  import Dialog from "../../lib/Dialog.svelte";
  import { signed, t } from "../../lib/words";
  import { narrow } from "../../lib/narrow";

  let { section, onedit }: { section: SectionView; onedit: (edit: Edit, offer?: OfferView) => unknown } =
    $props();
  let pointed = $state<number>();
  const why = $derived.by(() => {
    const offer = narrow.current ? section.offers.find(({ taken }) => taken) : section.offers[pointed ?? -1];
    return offer && (offer.taken ? offer.reminder : (offer.reason ?? offer.reminder));
  });

  /** An offer that costs him some gear, which the player has yet to agree to. */
  let asked = $state.raw<OfferView>();

  function take(offer: OfferView) {
    if (offer.loses) asked = offer;
    else if (offer.taken) onedit(offer.undo ?? offer.edit);
    else onedit(offer.edit, offer);
  }

  function agree() {
    const edit = asked?.edit;
    asked = undefined;
    if (edit) onedit(edit);
  }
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
  {#if why}<p class={narrow.current ? "muted" : "tip"} role={narrow.current ? undefined : "tooltip"}>
      {why}
    </p>{/if}
</div>

{#if asked}
  <Dialog title={asked.label} onclose={() => (asked = undefined)} onsubmit={agree}>
    <p>{t("season-left-behind", { items: asked.loses ?? "" })}</p>
    {#snippet buttons()}
      <button type="button" class="btn" onclick={() => (asked = undefined)}>{t("cancel")}</button>
      <button class="btn primary">{t("season-change-anyway")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .choice {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 3px 6px;
  }
  b {
    flex: 0 0 56px;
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
  @media (max-width: 900px) {
    .choice {
      flex-direction: column;
      gap: 4px;
    }
    b {
      flex: none;
    }
    .chips {
      gap: 5px;
    }
    .chip {
      padding: 0 12px;
    }
  }
</style>
