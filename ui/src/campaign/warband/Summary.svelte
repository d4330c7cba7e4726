<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import Gift from "@lucide/svelte/icons/gift";
  import Pencil from "@lucide/svelte/icons/pencil-line";
  import type { CampaignWarband } from "../../lib/api";
  import Emblem from "../../lib/Emblem.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  let { counter, warband }: { counter: Counter; warband: CampaignWarband } = $props();
  const { view, shown } = $derived(counter.season);
</script>

<div class="panel row summary">
  <span class="wide-only"><Emblem game={view.season.game} faction={shown?.faction_id} size={42} /></span>
  <dl class="row grow">
    {#if counter.lasts}<div>
        <dt>{t("season-purse")}</dt>
        <dd class="purse">{warband.purse}</dd>
      </div>{/if}
    {#if warband.debts}<div>
        <dt>{t("season-debts")}</dt>
        <dd class="bad">{warband.debts}</dd>
      </div>{/if}
    <div>
      <dt>{t(counter.season.rules.trade ? "season-value" : "season-fighters")}</dt>
      <dd>{warband.value}{warband.exact || !counter.season.rules.trade ? "" : "+"}</dd>
    </div>
    {#if warband.rating !== null}<div>
        <dt>{t("season-rating")}</dt>
        <dd>{warband.rating}</dd>
      </div>{/if}
    <div>
      <dt>{t("season-record-short")}</dt>
      <dd>{warband.record.join(" · ")}</dd>
    </div>
    <div class="grow">
      <dt>{t("season-player")}</dt>
      <dd class="clip">{warband.player || "—"}</dd>
    </div>
  </dl>
  {#if counter.open}
    <IconButton
      icon={Pencil}
      label={t("season-names")}
      onclick={() => (counter.asking = { what: "names" })}
    />
    {#if view.standings.length > 1}<IconButton
        icon={Gift}
        label={t("season-give-title")}
        onclick={() => (counter.asking = { what: "give" })}
      />{/if}
    {#each counter.actions("warband").slice(0, 1) as action (action.key)}<button
        class="btn"
        onclick={() => counter.begin(action)}
      >
        <Coins />{action.button}
      </button>{/each}
  {/if}
</div>

<style>
  .summary {
    padding-block: 8px;
  }
  dl {
    gap: 32px;
  }
  dt {
    color: var(--muted);
    font-size: 13px;
    font-weight: 600;
  }
  dd {
    font: 600 21px/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .purse {
    color: var(--accent);
  }
  @media (max-width: 900px) {
    .summary,
    dl {
      flex-wrap: wrap;
    }
    dl {
      flex-basis: 200px;
      gap: 4px 18px;
    }
    dl > .grow {
      display: none;
    }
  }
</style>
