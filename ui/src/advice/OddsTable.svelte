<!-- @component Each way to act against each way to meet it. A row's name puts it on the chart. -->
<script lang="ts">
  import type { OddsCell, OddsView } from "../lib/api";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import { decimal, percent } from "./figures";

  let { view, shown, onshow }: { view: OddsView; shown: string; onshow: (row: string) => void } = $props();
  const charted = $derived(view.rows.length > 1 && view.rows.some((row) => row.cells.some((cell) => cell.damage)));
  const group = $props.id();

  function details({ mean, out, also }: OddsCell): [string, string][] {
    const lang = session.lang;
    const lines = also.map(({ label, chance }): [string, string] => [label, percent(chance, lang)]);
    if (out !== null) lines.unshift([t("chances-out"), percent(out, lang)]);
    if (mean !== null) lines.unshift([t("chances-mean"), decimal(mean, lang)]);
    return lines;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll) -->
<div class="scroll" role="group" aria-label={t("chances-table")} tabindex="0">
  <table class="ledger">
    <caption class="serif">{t("chances-caption", { roll: view.roll, fighter: view.fighter, target: view.target })}</caption>
    <thead>
      <tr>
        <td></td>
        {#each view.columns as column, at (at)}
          <th scope="col">{column.label}<small>{column.detail}</small></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each view.rows as row, at (at)}
        <tr class={{ shown: charted && row.id === shown }}>
          <th scope="row">
            {#if charted}
              <label>
                <input type="radio" name={group} checked={row.id === shown} onchange={() => onshow(row.id)} />
                <span>{row.label}<small>{row.detail}</small></span>
              </label>
            {:else}{row.label}<small>{row.detail}</small>{/if}
          </th>
          {#each row.cells as cell, column (column)}
            <td>
              {#if cell.chance === null}
                <span class="chance serif muted" role="img" aria-label={t("chances-needs")}>?</span>
              {:else}
                <span class="chance serif">{percent(cell.chance, session.lang, 2)}</span>
                <span class="meter" style:--share="{100 * cell.chance}%"></span>
                {#each details(cell) as [label, figure] (label)}
                  <small class="detail"><span>{label}</span> <span>{figure}</span></small>
                {/each}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroll {
    overflow-x: auto;
  }
  caption {
    padding-bottom: 4px;
    font-size: 17px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .ledger :is(th, td) {
    padding-inline: 6px;
    vertical-align: top;
  }
  thead td {
    width: 24%;
    border-bottom-color: var(--edge);
  }
  tbody th {
    font-size: 14px;
    line-height: 1.2;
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
  small {
    display: block;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
    line-height: 1.25;
  }
  .detail {
    display: flex;
    justify-content: space-between;
    gap: 4px;
    max-width: 170px;
  }
  .detail > :last-child {
    white-space: nowrap;
  }
  .chance {
    font-size: 18px;
    white-space: nowrap;
  }
  .meter {
    display: block;
    max-width: 170px;
    height: 3px;
    margin: 1px 0 3px;
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) var(--share));
  }
</style>
