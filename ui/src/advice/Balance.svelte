<!-- @component Two warbands' figures, as bars that grow away from each other. -->
<script lang="ts">
  import type { Measured, MeasureView } from "../lib/api";
  import { t } from "../lib/words";

  let { left, right }: { left: Measured; right: Measured } = $props();

  function pairs(of: (warband: Measured) => MeasureView[]) {
    return of(left).flatMap((own) => {
      const other = of(right).find(({ key }) => key === own.key);
      return other ? [[own, other] as const] : [];
    });
  }

  const total = ({ total, exact }: Measured) => [
    { key: "total", label: t("comparing-total"), value: total, unknown: exact ? 0 : 1 },
  ];
  const spent = $derived(pairs(({ split }) => split).filter(([a, b]) => a.value !== 0 || b.value !== 0));
  const parts = $derived([
    {
      title: t("comparing-cost"),
      rows: [...pairs(total), ...spent],
      scale: Math.max(left.total, right.total),
    },
    { title: t("comparing-strength"), rows: pairs(({ measures }) => measures), scale: 0 },
  ]);
  const incomplete = $derived(parts.some(({ rows }) => rows.flat().some(({ unknown }) => unknown > 0)));
</script>

{#snippet figure({ value, unknown }: MeasureView, most: number, side: string)}
  <td class={side}>
    <b class="serif">{unknown === 0 ? value : value === 0 ? "?" : `${value} + ?`}</b>
    <span class="bar" style:width="{(100 * Math.max(0, value)) / Math.max(1, most)}%"></span>
  </td>
{/snippet}

<div class="panel stack">
  {#each parts as { title, rows, scale } (title)}
    <table>
      <caption><span class="rubric">{title}</span></caption>
      <thead class="sr-only">
        <tr><th scope="col">{left.name}</th><td></td><th scope="col">{right.name}</th></tr>
      </thead>
      <tbody>
        {#each rows as [own, other] (own.key)}
          {const most = $derived(Math.max(scale, own.value, other.value))}
          <tr>
            {@render figure(own, most, "left")}
            <th scope="row">{own.label}</th>
            {@render figure(other, most, "right")}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
  {#if incomplete}<p class="notice unsure small">{t("comparing-unknown")}</p>{/if}
</div>

<style>
  .panel {
    flex: 1.9;
    min-width: 0;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  .rubric::before {
    content: "";
    flex: 1;
    border-top: 1px solid var(--line);
  }
  tbody th {
    padding: 0 10px;
    font-size: 14px;
    line-height: 1.15;
  }
  tbody td {
    width: 35%;
    padding: 5px 0;
  }
  b {
    font-size: 19px;
  }
  .bar {
    display: block;
    height: 6px;
    background: var(--edge);
  }
  .left {
    text-align: right;
  }
  .left .bar {
    margin-left: auto;
    background: var(--accent);
  }
</style>
