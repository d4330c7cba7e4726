<!-- @component A line or bar chart in the theme's colours, with its figures as a table for screen readers. -->
<script lang="ts">
  import {
    BarController,
    BarElement,
    CategoryScale,
    Chart,
    Legend,
    LinearScale,
    LineController,
    LineElement,
    PointElement,
    Tooltip,
  } from "chart.js";
  import { session } from "./session.svelte";

  interface Props {
    type: "line" | "bar";
    title: string;
    labels: string[];
    series: { label: string; data: (number | null)[] }[];
    /** Writes a value, on the axis and in tips. */
    format?: (value: number) => string;
    stacked?: boolean;
    height?: number;
  }
  let { type, title, labels, series, format = String, stacked = false, height = 240 }: Props = $props();

  Chart.register(
    BarController,
    BarElement,
    CategoryScale,
    Legend,
    LinearScale,
    LineController,
    LineElement,
    PointElement,
    Tooltip,
  );
  const PALETTE = ["accent", "unsure", "teal", "red", "blue", "good", "muted"];
  const POINTS = ["circle", "rect", "triangle", "rectRot", "star"] as const;

  function draw(canvas: HTMLCanvasElement) {
    void session.dark;
    const style = getComputedStyle(canvas);
    const colour = (name: string) => style.getPropertyValue(`--${name}`);
    // An ochre accent is too near the colour of doubt to stand beside it.
    const clash = colour("accent") === colour("ochre") ? "unsure" : "";
    const colours = [...new Set(PALETTE.filter((name) => name !== clash).map(colour))];
    Object.assign(Chart.defaults, { color: colour("muted"), borderColor: colour("line") });
    Object.assign(Chart.defaults.font, { family: style.fontFamily, size: 13 });
    const datasets = series.map(({ label, data }, at) => ({
      label,
      data: [...data],
      borderColor: colours[at % colours.length],
      backgroundColor: colours[at % colours.length],
      borderWidth: type === "line" ? 2 : 0,
      borderDash: at < colours.length ? [] : [5, 4],
      pointStyle: POINTS[at % POINTS.length],
      pointRadius: labels.length > 40 ? 0 : 3,
      maxBarThickness: 48,
    }));
    const chart = new Chart(canvas, {
      type,
      data: { labels: [...labels], datasets },
      options: {
        animation: false,
        maintainAspectRatio: false,
        interaction: { mode: "index", intersect: false },
        scales: {
          x: { stacked, grid: { display: false } },
          y: {
            stacked,
            beginAtZero: true,
            ticks: { maxTicksLimit: 6, callback: (value) => format(Number(value)) },
          },
        },
        plugins: {
          legend: { display: series.length > 1, position: "bottom", labels: { usePointStyle: true } },
          tooltip: {
            callbacks: { label: (tip) => `${tip.dataset.label ?? ""} · ${format(Number(tip.raw))}` },
          },
        },
      },
    });
    return () => chart.destroy();
  }
</script>

<div class="chart" style:height="{height}px">
  <canvas aria-hidden="true" {@attach draw}></canvas>
  <div class="sr-only">
    <table>
      <caption>{title}</caption>
      <tbody>
        <tr>
          <td></td>{#each series as one, at (at)}<th scope="col">{one.label}</th>{/each}
        </tr>
        {#each labels.slice(0, 100) as label, row (row)}
          <tr>
            <th scope="row">{label}</th>
            {#each series as one, at (at)}{const value = $derived(one.data[row])}<td>
                {value == null ? "" : format(value)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .chart {
    position: relative;
    min-width: 0;
  }
</style>
