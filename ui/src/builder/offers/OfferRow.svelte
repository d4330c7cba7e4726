<!-- @component One offer. It can be taken even if it breaks a rule: Muster warns, and never blocks. -->
<script lang="ts">
  import type { Edit, GearColumn, OfferView } from "../../lib/api";
  import { narrow } from "../../lib/narrow";
  import { t } from "../../lib/words";
  import { priceOf, reasonOf } from "./lines";
  import type { Peeking } from "./peeking.svelte";
  import SideButton from "./SideButton.svelte";
  import { cellOf } from "./table";

  interface Props {
    offer: OfferView;
    columns: GearColumn[];
    room: number | null;
    /** Leaves the reminder to the card that pointing shows. */
    brief: boolean;
    /** False where everything is free, so that no column of zeros shows. */
    priced: boolean;
    /** One answer to the question above it. */
    nested: boolean;
    choosing: boolean;
    /** Tab stops at one row of a list; the arrows reach the others. */
    tabindex: number;
    peeking: Peeking;
    ontake: (offer: OfferView) => unknown;
    onedit: (edit: Edit) => unknown;
  }
  let { offer, columns, room, brief, priced, nested, choosing, tabindex, peeking, ontake, onedit }: Props =
    $props();
  const breaks = $derived(offer.status === "breaks");
  const dear = $derived(room !== null && (offer.price ?? 0) > Math.max(room, 0));
  // Gear that can only be had once is a switch. A recruit never is: a second click must not dismiss him.
  const spent = $derived(breaks && offer.undo !== undefined && !("recruit" in offer.edit));
  const reason = $derived(spent ? undefined : reasonOf(offer));
  const note = $derived(reason ?? (brief && !narrow.current ? undefined : offer.reminder));
  const figures = $derived(
    offer.cells?.map(({ column, text }) => `${t(`gear-${column}`)} ${text ?? "?"}`).join(" · "),
  );

  function take() {
    if (!peeking.clicked()) return;
    if (spent && offer.undo && !offer.choices) onedit(offer.undo);
    else ontake(offer);
  }
</script>

<button
  type="button"
  class={["take", { breaks: breaks && !spent && !offer.full, taken: offer.taken > 0, nested }]}
  data-repeats={offer.repeats ?? false}
  {tabindex}
  aria-expanded={offer.choices ? choosing : undefined}
  aria-pressed={spent && !offer.choices ? true : undefined}
  onclick={take}
  {...peeking.on(offer)}
>
  <span class="name clip">{offer.label}</span>
  {#if offer.taken > Number(spent)}<span class="count">
      {offer.full ? `${offer.taken}/${offer.taken}` : `×${offer.taken}`}
    </span>{/if}
  {#each narrow.current ? [] : columns as column (column)}
    {const cell = $derived(cellOf(offer, column))}
    <span class={["cell", column]} aria-hidden="true">{cell ? (cell.text ?? "?") : "–"}</span>
  {/each}
  <span class={["price", { dear }]} data-sign={offer.choices ? "…" : spent ? "✓" : offer.full ? "" : "+"}>
    {spent || !priced ? "" : priceOf(offer)}
  </span>
  {#if figures}<span class={narrow.current ? "note clip figures" : "sr-only"}>{figures}</span>{/if}
  {#if note}<span class={["note clip", { reason, long: !figures, unsure: reason && !breaks }]}>
      {note}
    </span>{/if}
</button>
{#if offer.undo && (!spent || offer.choices)}
  <SideButton
    label={t("remove-named", { name: offer.label })}
    {tabindex}
    onclick={() => offer.undo && onedit(offer.undo)}
  />
{:else if offer.swap}
  {const swap = $derived(offer.swap)}
  <SideButton
    swaps
    label={swap.label}
    {tabindex}
    onclick={() => peeking.clicked() && ontake(swap)}
    {...peeking.on(swap)}
  />
{/if}

<style>
  .take {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    width: calc(100% - var(--side));
    height: 100%;
    padding-left: 8px;
    border-radius: var(--radius);
    line-height: 18px;
    outline-offset: -2px;
  }
  .take:hover,
  .taken {
    background: var(--tint);
  }
  .nested {
    width: calc(100% - var(--side) - 14px);
    margin-left: 14px;
    border-left: 2px solid var(--accent);
    border-radius: 0;
  }
  .name {
    flex: 1 1 0;
  }
  .taken .name {
    font-weight: 600;
  }
  .count {
    padding-left: 6px;
    color: var(--accent);
    font-size: 12px;
    font-weight: 600;
  }
  .cell {
    width: var(--cell);
    overflow: hidden;
    font-size: 13px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .cell.armour {
    width: var(--wide-cell);
  }
  .price {
    min-width: 50px;
    font-weight: 600;
    text-align: right;
  }
  .price::after {
    content: attr(data-sign);
    display: inline-block;
    width: 18px;
    color: var(--accent);
    text-align: center;
  }
  .breaks,
  .dear {
    color: var(--muted);
  }
  .dear {
    font-weight: 400;
  }
  .note {
    width: 100%;
    font-size: 12px;
    line-height: 14px;
  }
  .note:not(.unsure, .figures) {
    color: var(--muted);
  }
  .reason {
    font-style: italic;
  }
  @media (max-width: 900px) {
    .take {
      line-height: 22px;
    }
    .take:not(.taken):hover {
      background: none;
    }
    .price::after {
      width: 22px;
      font-size: 20px;
    }
    .note {
      font-size: 13px;
      line-height: 16px;
    }
    .long {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      white-space: normal;
    }
  }
</style>
