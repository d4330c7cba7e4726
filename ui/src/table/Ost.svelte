<!-- @component An Ost's markers, Formation, Orders and PIONs, and its Warlord's succession. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BattleOst, BattleSide, OstCommand } from "../lib/api";
  import { signed, t } from "../lib/words";
  import Stepper from "./Stepper.svelte";

  interface Props {
    ost: BattleOst;
    side: BattleSide;
    round: number;
    /** Its Orders show at once. Two players may share any other screen. */
    open: boolean;
    oncommand: (command: OstCommand) => unknown;
  }
  let { ost, side, round, open, oncommand }: Props = $props();
  let shown = $state(untrack(() => open));
  const nameOf = (at: number | null) => side.fighters[at ?? -1]?.face.name ?? "";
  const played = $derived([...ost.formations, ...ost.orders].filter((card) => card.round === round));
  const [used, bought] = $derived(ost.pions);
</script>

<div class="panel stack ost">
  <div class="row wrap">
    <p class="grow" role="status">
      {#if ost.markers}<b class={["serif", { bad: !ost.markers[1] }]}>
          {t("ost-markers-left", { left: ost.markers[1], count: ost.markers[0] })}
        </b>{/if}
      {#if ost.warlord !== null}<span class="small">
          {t("ost-led-by", { name: nameOf(ost.warlord) })}
        </span>{/if}
    </p>
    <Stepper
      label={t("ost-spent")}
      value={ost.spent}
      onstep={(by) => oncommand({ spent: Math.max(ost.spent + by, 0) })}
    />
  </div>
  <p class="small muted" hidden={ost.heirs.length > 0}>
    {ost.sum}{ost.bonus ? ` · ${t("ost-bonus", { amount: signed(ost.bonus) })}` : ""}
  </p>
  {#if ost.heirs.length}
    <div class="notice unsure row wrap">
      <p>{t("ost-fallen")}</p>
      {#each ost.heirs as heir (heir)}<button class="btn" onclick={() => oncommand({ heir })}>
          {nameOf(heir)}
        </button>{/each}
    </div>
  {/if}
  {#if ost.formations.length}
    <div class="chips" role="group" aria-label={t("ost-formation")}>
      <b class="small muted">{t("ost-formation")}</b>
      {#each ost.formations as card (card.number)}
        <button
          class="chip"
          aria-pressed={card.round === round}
          disabled={card.round !== null && card.round !== round}
          onclick={() => oncommand({ formation: card.round ? null : card.id })}
        >
          {card.name}
        </button>
      {/each}
    </div>
  {/if}
  {#if ost.orders_cost || ost.orders.length}
    <details bind:open={shown}>
      <summary class="small">{t("ost-orders", { sum: ost.orders_cost })}</summary>
      <div class="chips">
        {#each ost.orders as { number, name, bearer, round: given } (number)}
          <button
            class="chip"
            aria-pressed={given !== null}
            onclick={() => oncommand({ order: { number, given: !given } })}
          >
            {name} <span class="small">{given ? t("table-round", { round: given }) : nameOf(bearer)}</span>
          </button>
        {/each}
      </div>
    </details>
  {/if}
  {#each played as { name, reminder }, at (at)}<p class="small"><b>{name}</b> {reminder}</p>{/each}
  {#if played.some(({ bearer }) => bearer !== null)}<p class="small muted">{t("ost-spent-hint")}</p>{/if}
  {#if bought && ost.may_use_pions}
    <div class="row">
      <Stepper
        label={t("ost-pions-left")}
        value={bought - used}
        onstep={(by) => oncommand({ pions: Math.max(used - by, 0) })}
      />
    </div>
  {:else if bought}<p class="small unsure">{t("ost-pions-barred")}</p>{/if}
</div>

<style>
  .ost {
    gap: 6px;
    padding: 8px 12px;
  }
  p.grow {
    display: grid;
    flex-basis: 190px;
  }
  .chips {
    align-items: center;
  }
  .chip:disabled {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
