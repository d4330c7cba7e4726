<!-- @component A row's spread of damage against each defence; failing that, every chance. -->
<script lang="ts">
  import type { OddsRow, OddsView } from "../lib/api";
  import Chart from "../lib/Chart.svelte";
  import Chips from "../lib/Chips.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import { bars, percent } from "./figures";

  let { view, row }: { view: OddsView; row: OddsRow } = $props();
  let cumulative = $state(false);
  const readings = $derived([
    { id: false, label: t("chances-exactly") },
    { id: true, label: t("chances-at-least") },
  ]);
  const spreads = $derived(
    view.columns.flatMap(({ label }, at) => {
      const damage = row.cells[at]?.damage;
      return damage ? [{ label, damage }] : [];
    }),
  );
  const chart = $derived.by(() => {
    if (spreads.length > 0) {
      const { labels, series } = bars(
        spreads.map(({ damage }) => damage),
        cumulative,
      );
      const title = t("chances-damage", { attack: row.label });
      return { title, labels, series: spreads.map(({ label }, at) => ({ label, data: series[at] ?? [] })) };
    }
    const chances = (at: number) => view.rows.map(({ cells }) => cells[at]?.chance ?? null);
    return {
      title: t("chances-chart"),
      labels: view.rows.map(({ label, detail }) =>
        view.roll === "spell" && detail ? `${label} (${detail})` : label,
      ),
      series: view.columns.map(({ label }, at) => ({ label, data: chances(at) })),
    };
  });
  const format = (chance: number) => percent(chance, session.lang);
</script>

{#if chart.series.some(({ data }) => data.some((chance) => chance !== null))}
  <div>
    <div class="row small">
      <h3 class="rubric grow">{chart.title}</h3>
      {#if spreads.length > 0}<Chips
          label={t("chances-reading")}
          bare
          options={readings}
          bind:value={cumulative}
        />{/if}
    </div>
    <Chart type="bar" {...chart} {format} height={200} />
  </div>
{/if}

<style>
  .row {
    min-height: 28px;
    margin-bottom: 6px;
  }
</style>
