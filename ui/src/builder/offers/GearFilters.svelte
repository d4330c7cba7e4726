<!-- @component Bounds on the gear's figures. A phone has no column heads, and sorts from here too. -->
<script lang="ts">
  import type { OfferView } from "../../lib/api";
  import { narrow } from "../../lib/narrow";
  import { t } from "../../lib/words";
  import { type Bounds, cellOf, type Column, columnsOf, isCost, type Sorting, valueOf } from "./table";

  interface Props {
    offers: OfferView[];
    bounds: Bounds;
    sorting: Sorting | undefined;
  }
  let { offers, bounds = $bindable(), sorting = $bindable() }: Props = $props();
  const columns = $derived<Column[]>([...columnsOf(offers), "price"]);
  const bounded = $derived(columns.filter((column) => column !== "armour" && column !== "boxes"));

  /** Each figure that some offer has, under its shortest wording. */
  function steps(column: Column): [number, string][] {
    const worded = offers.flatMap((offer): [number, string][] => {
      const value = valueOf(offer, column);
      const text = column === "damage" || column === "reach" ? cellOf(offer, column)?.text : undefined;
      return value === undefined || value < 0 ? [] : [[value, text ?? String(value)]];
    });
    const kept = bounds[column];
    if (kept !== undefined && worded.every(([value]) => value !== kept)) worded.push([kept, String(kept)]);
    return [...new Map(worded.toSorted((a, b) => b[1].length - a[1].length))].toSorted((a, b) => a[0] - b[0]);
  }
</script>

<div class="filters small">
  {#if narrow.current}
    <label class="field">
      <span>{t("gear-sort")}</span>
      <select
        bind:value={() => sorting?.column, (column) => (sorting = column && { column, reversed: false })}
      >
        <option value={undefined}>–</option>
        {#each columns as column (column)}<option value={column}>{t(`gear-${column}`)}</option>{/each}
      </select>
    </label>
  {/if}
  {#each bounded as column (column)}
    <label class="field">
      <span class="clip">{t(`gear-${column}`)}</span>
      <select bind:value={() => bounds[column], (bound) => (bounds = { ...bounds, [column]: bound })}>
        <option value={undefined}>–</option>
        {#each steps(column) as [value, text] (value)}
          <option {value}>{isCost(column) ? "≤" : "≥"} {text}</option>
        {/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(68px, 1fr));
    gap: 2px 6px;
    padding: 0 12px 4px;
  }
  .field {
    gap: 0;
  }
  select {
    min-height: 26px;
    padding: 0 20px 0 6px;
  }
  @media (max-width: 900px) {
    .filters {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
