<!-- @component A model, with a button for each of its levels and a line for each of its versions. -->
<script lang="ts">
  import type { Edit, OfferView } from "../../lib/api";
  import { t } from "../../lib/words";
  import { type Keyed, priceOf } from "./lines";
  import type { Peeking } from "./peeking.svelte";
  import SideButton from "./SideButton.svelte";

  interface Props {
    versions: Keyed[][];
    /** Why none of them may join. */
    reason: string | undefined;
    room: number | null;
    choosing: string | undefined;
    tabindex: number;
    peeking: Peeking;
    ontake: (own: Keyed) => unknown;
    onedit: (edit: Edit) => unknown;
  }
  let { versions, reason, room, choosing, tabindex, peeking, ontake, onedit }: Props = $props();

  const numeral = ({ version }: OfferView) =>
    version && version.level <= 3 ? "I".repeat(version.level) : String(version?.level);
  /** A level may add a word to the name, as a novice's does. */
  const nameOf = (levels: Keyed[]) =>
    levels.map(({ offer }) => offer.version?.name ?? "").reduce((a, b) => (b.length < a.length ? b : a));
  const count = ({ taken, full }: OfferView) =>
    full ? `${taken}/${taken}` : taken ? `×${taken}` : undefined;
</script>

{#each versions as levels, at (levels[0]?.key)}
  {const hired = $derived(levels.findLast(({ offer }) => offer.undo)?.offer)}
  <div class={["version", { hired, further: at > 0 }]}>
    <span class={["name", { muted: reason }]} aria-hidden="true">{nameOf(levels)}</span>
    {#each levels as { key, offer } (key)}
      {const breaks = $derived(offer.status === "breaks")}
      <button
        type="button"
        class={["take", { breaks: breaks && !offer.full, taken: offer.taken > 0 }]}
        data-repeats={offer.repeats ?? false}
        data-count={count(offer)}
        {tabindex}
        aria-label={[
          offer.label,
          !offer.label.endsWith(numeral(offer)) && numeral(offer),
          priceOf(offer),
          count(offer) ?? offer.reason,
        ]
          .filter(Boolean)
          .join(", ")}
        aria-expanded={offer.choices ? choosing === key : undefined}
        onclick={() => peeking.clicked() && ontake({ key, offer })}
        {...peeking.on(offer)}
      >
        <span class="level">{numeral(offer)}</span>
        <span class={["price", { dear: room !== null && (offer.price ?? 0) > Math.max(room, 0) }]}>
          {priceOf(offer)}
        </span>
      </button>
    {/each}
    {#if hired}<SideButton
        label={t("remove-named", { name: hired.label })}
        {tabindex}
        onclick={() => hired.undo && onedit(hired.undo)}
      />{/if}
  </div>
{/each}
{#if reason}<p class="muted clip"><i>{reason}</i></p>{/if}

<style>
  .version {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    height: 32px;
    padding: 1px var(--side) 0 8px;
  }
  .name {
    flex: 1;
    min-width: 0;
    max-height: 30px;
    overflow: hidden;
    line-height: 15px;
  }
  .hired .name {
    font-weight: 600;
  }
  .further .name {
    margin-left: 2px;
    padding-left: 7px;
    border-left: 2px solid var(--line);
    font-size: 13px;
    line-height: 14px;
  }
  .take {
    position: relative;
    flex: none;
    width: 46px;
    height: 24px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--field);
    font-size: 14px;
    text-align: center;
    white-space: nowrap;
    outline-offset: -1px;
  }
  .take:hover,
  .taken {
    border-color: var(--accent);
    background: var(--tint);
  }
  .breaks {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  [data-count]::after {
    content: attr(data-count);
    position: absolute;
    top: -5px;
    right: -2px;
    padding: 0 2px;
    border-radius: 5px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 9.5px;
    font-weight: 600;
    line-height: 10px;
  }
  .level {
    color: var(--accent);
    font: 600 12px var(--serif);
  }
  .price {
    font-weight: 600;
  }
  .dear {
    color: var(--muted);
    font-weight: 400;
  }
  p {
    margin-top: -2px;
    padding: 0 var(--side) 0 8px;
    font-size: 12px;
    line-height: 14px;
  }
  @media (max-width: 900px) {
    .version {
      height: 50px;
      padding-top: 3px;
    }
    .name,
    .further .name {
      max-height: 48px;
      line-height: 16px;
    }
    .take {
      width: 52px;
      font-size: 15px;
    }
    [data-count]::after {
      top: -4px;
      font-size: 11px;
      line-height: 13px;
    }
    p {
      margin-top: 0;
      font-size: 13px;
      line-height: 16px;
    }
  }
</style>
