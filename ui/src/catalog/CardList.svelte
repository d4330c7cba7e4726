<!-- @component On a phone, the cards a line each. -->
<script lang="ts">
  import type { CardRow, CardTable } from "../lib/api";
  import { t } from "../lib/words";

  let { table, rows, onpick }: { table: CardTable; rows: CardRow[]; onpick: (id: string) => void } = $props();

  const cost = $derived(table.columns.findIndex(({ key }) => key === "cost"));
  const words = ({ cells }: CardRow) =>
    cells
      .filter((cell, at) => cell && !table.columns[at]?.narrow)
      .slice(0, 2)
      .join(" · ");
</script>

<ul class="plain">
  {#each rows as row (row.id)}
    <li>
      <button type="button" class="row" onclick={() => onpick(row.id)}>
        <span class="grow"><b>{row.name}</b><span class="muted small clip">{words(row)}</span></span>
        {#if row.unknown}<span class="unsure small">{t("catalog-blanks", { count: row.unknown })}</span>{/if}
        {#if cost >= 0}<b class="cost">{row.cells[cost] ?? "?"}</b>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    width: 100%;
    padding: 5px 12px;
    outline-offset: -2px;
  }
  .clip {
    display: block;
  }
  .cost {
    min-width: 30px;
    text-align: right;
  }
</style>
