<!-- @component Each way to act against each way to meet it. A row's name puts it on the chart. -->
<script lang="ts">
  import type { OddsCell, OddsRow, OddsView } from "../lib/api";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import { decimal, percent } from "./figures";

  let { view, shown, onshow }: { view: OddsView; shown: string; onshow: (row: string) => void } = $props();
  const charted = $derived(
    view.rows.length > 1 && view.rows.some((row) => row.cells.some((cell) => cell.damage)),
  );
  const group = $props.id();

  /** The lines under a row's chances: its mean damage, and for the row shown, its other ends. */
  function details(row: OddsRow): { label: string; figures: string[] }[] {
    const line = (label: string, of: (cell: OddsCell) => number | null | undefined, write = percent) => {
      const figures = row.cells.map(of).map((figure) => (figure == null ? "" : write(figure, session.lang)));
      return figures.some(Boolean) ? [{ label, figures }] : [];
    };
    const mean = line(t("chances-mean"), (cell) => cell.mean, decimal);
    if (charted && row.id !== shown) return mean;
    const ends = new Map(row.cells.flatMap(({ also }) => also.map(({ id, label }) => [id, label] as const)));
    const others = [...ends].flatMap(([id, label]) =>
      line(label, ({ also }) => also.find((end) => end.id === id)?.chance),
    );
    return [...mean, ...line(t("chances-out"), (cell) => cell.out), ...others];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class="scroll" role="group" aria-label={t("chances-table")} tabindex="0">
  <table
    style:--least="{140 + 76 * view.columns.length}px"
    style:--across={view.columns.length > 4 ? 3 : view.columns.length}
  >
    <caption class="serif">
      {t("chances-caption", { roll: view.roll, fighter: view.fighter, target: view.target })}
    </caption>
    <thead>
      <tr>
        <td></td>
        {#each view.columns as column, at (at)}
          <th scope="col">{column.label}<small>{column.detail}</small></th>
        {/each}
      </tr>
    </thead>
    {#each view.rows as row, at (at)}
      <tbody class={{ shown: charted && row.id === shown }}>
        <tr>
          <th scope="row">
            {#if charted}
              <label>
                <input type="radio" name={group} checked={row.id === shown} onchange={() => onshow(row.id)} />
                <span>{row.label}<small>{row.detail}</small></span>
              </label>
            {:else}{row.label}<small>{row.detail}</small>{/if}
          </th>
          {#each row.cells as cell, column (column)}
            <td data-column={view.columns[column]?.label}>
              {#if cell.chance === null}
                <span class="chance serif muted" role="img" aria-label={t("chances-needs")}>?</span>
              {:else}
                <span class="chance serif">{percent(cell.chance, session.lang, 2)}</span>
                <span class="meter" style:--share="{100 * cell.chance}%"></span>
              {/if}
            </td>
          {/each}
        </tr>
        {#each details(row) as { label, figures } (label)}
          <tr class="detail">
            <th scope="row" class={{ charted }}>{label}</th>
            {#each figures as figure, column (column)}<td>{figure}</td>{/each}
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</div>

<style>
  .scroll {
    overflow-x: auto;
  }
  table {
    width: 100%;
    min-width: var(--least);
    border-collapse: collapse;
    table-layout: fixed;
  }
  caption {
    padding-bottom: 4px;
    font-size: 17px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  th,
  td {
    padding: 4px 6px 0;
    font-size: 14px;
    line-height: 1.2;
    text-align: left;
    vertical-align: top;
  }
  tr:last-child > * {
    padding-bottom: 4px;
  }
  thead {
    border-bottom: 1px solid var(--edge);
  }
  thead th {
    color: var(--muted);
    font-size: 13px;
  }
  thead td {
    width: 31%;
  }
  tbody {
    border-bottom: 1px solid var(--line);
  }
  .shown {
    background: var(--tint);
  }
  label {
    display: flex;
    gap: 6px;
    min-height: 24px;
    cursor: pointer;
  }
  small,
  .detail > * {
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 400;
  }
  small {
    display: block;
  }
  .detail > * {
    padding-top: 1px;
  }
  .detail > td {
    color: var(--ink);
  }
  .charted {
    padding-left: 28px;
  }
  .chance {
    font-size: 17px;
    white-space: nowrap;
  }
  .meter {
    display: block;
    max-width: 170px;
    height: 3px;
    margin-top: 2px;
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) var(--share));
  }
  @media (max-width: 900px) {
    /* Each row's heading goes above its cells, which wrap and name their own columns. */
    table,
    caption,
    tbody {
      display: block;
      min-width: 0;
    }
    thead {
      display: none;
    }
    tr {
      display: grid;
      grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    }
    th {
      grid-column: 1 / -1;
    }
    label {
      align-items: center;
      min-height: 44px;
    }
    .charted {
      padding-left: 6px;
    }
    td {
      align-self: end;
      padding-right: 0;
    }
    td::before {
      content: attr(data-column);
      display: block;
      color: var(--muted);
      font-size: 12.5px;
    }
  }
</style>
