<script lang="ts">
  import Line from "@lucide/svelte/icons/chart-line";
  import { SvelteMap } from "svelte/reactivity";
  import { api } from "../lib/api";
  import Empty from "../lib/Empty.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import type { Season } from "./season.svelte";

  let { season }: { season: Season } = $props();
  /** More lines than this cannot be told apart, so the leaders are shown first. */
  const FEW = 6;
  const charts = load(() => api.campaign_charts(season.view.id));
  const toggled = new SvelteMap<string, boolean>();
  const all = $derived(charts.value?.series ?? []);
  const shown = $derived(all.filter(({ warband }, at) => toggled.get(warband) ?? at < FEW));
  const labels = $derived(
    Array.from({ length: Math.max(0, ...shown.map(({ points }) => points.length)) }, (_, game) =>
      game ? t("season-game-number", { number: game }) : t("season-at-start"),
    ),
  );
  const measures = $derived(
    (["gold", "value", "experience"] as const).filter(
      (measure) =>
        measure !== "experience" || all.some(({ points }) => points.some((point) => point.experience)),
    ),
  );
  const title = (measure: string) =>
    t(measure === "value" && !season.rules.trade ? "season-fighters" : `season-chart-${measure}`);
</script>

{#if !season.view.games}
  <Empty icon={Line} title={t("season-no-game")} text={t("season-no-game-hint")} />
{:else if charts.value}
  {#if all.length > 2}
    <div class="chips" role="group" aria-label={t("season-tab-warband")}>
      {#each all as one (one.warband)}
        {const on = $derived(shown.includes(one))}
        <button class="chip" aria-pressed={on} onclick={() => toggled.set(one.warband, !on)}>
          {one.name}
        </button>
      {/each}
    </div>
  {/if}
  {#await import("../lib/Chart.svelte") then { default: Chart }}
    <div class="charts">
      {#each measures as measure (measure)}
        <section class="panel stack">
          <h2 class="rubric">{title(measure)}</h2>
          <Chart
            type="line"
            title={title(measure)}
            {labels}
            series={shown.map(({ name, points }) => ({
              label: name,
              data: points.map((point) => point[measure]),
            }))}
          />
        </section>
      {/each}
    </div>
  {/await}
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  section:nth-child(3) {
    grid-column: span 2;
  }
  @media (max-width: 900px) {
    .charts {
      grid-template-columns: minmax(0, 1fr);
    }
    section:nth-child(3) {
      grid-column: auto;
    }
  }
</style>
