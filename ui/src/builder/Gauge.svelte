<!-- @component The total against the budget, with the floor where the game has one. -->
<script lang="ts">
  import type { BuilderView } from "../lib/api";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import { t } from "../lib/words";

  /** While `saving`, `total` runs ahead of the view, whose verdict may no longer hold. */
  let { view, total, saving }: { view: BuilderView; total: number; saving: boolean } = $props();
  const { budget, floor, exact } = $derived(view);
  const share = (amount: number) => `${(100 * amount) / Math.max(budget ?? 0, total, 1)}%`;
</script>

<div class="gauge" aria-busy={saving}>
  <div class="row">
    <p class="total" role="status">
      <b data-total>{total}{exact ? "" : "+"}</b>{budget === null ? "" : ` / ${budget}`}
    </p>
    <p class="muted small grow clip">
      {#if budget !== null}{total > budget
          ? t("builder-over", { amount: total - budget })
          : t("builder-left", { amount: budget - total })}{/if}
    </p>
    <VerdictBadge verdict={view.verdict} />
  </div>
  {#if budget !== null}
    <div class="track" title={floor === null ? undefined : t("builder-floor", { floor, budget })}>
      {#if floor !== null}<div
          class="zone"
          style:left={share(floor)}
          style:width={share(budget - floor)}
        ></div>{/if}
      <div class={["fill", { over: total > budget }]} style:width={share(total)}></div>
      {#if floor !== null}<div class="mark" style:left={share(floor)}></div>{/if}
      {#if total > budget}<div class="mark" style:left={share(budget)}></div>{/if}
    </div>
  {/if}
</div>

<style>
  .gauge {
    flex: 1;
    min-width: 0;
    max-width: 520px;
    margin-right: 8px;
  }
  /* On a quick machine, it is saved before this shows. */
  [aria-busy="true"] :global(.row > :last-child) {
    opacity: 0;
    transition: opacity 0s 150ms;
  }
  .row {
    align-items: baseline;
  }
  .total {
    color: var(--muted);
    white-space: nowrap;
  }
  b {
    color: var(--ink);
    font-size: 21px;
  }
  .track {
    position: relative;
    height: 9px;
    border-radius: 2px;
    background: var(--line);
  }
  .track > div {
    position: absolute;
    inset-block: 0;
    border-radius: 2px;
  }
  .zone {
    background: color-mix(in srgb, var(--good) 45%, var(--line));
  }
  .fill {
    background: var(--accent);
  }
  .over {
    background: var(--bad);
  }
  .track > .mark {
    inset-block: -3px;
    width: 2px;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--paper);
  }
</style>
