<!-- @component The sortable table. Tab reaches the selected row alone, and the arrows move it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { SvelteSet } from "svelte/reactivity";
  import type { CardRow, CardTable } from "../lib/api";
  import { t } from "../lib/words";
  import { usefulColumns, type Sort, type SortKey } from "./table";
  import { session } from "../lib/session.svelte";

  interface Props {
    table: CardTable;
    rows: CardRow[];
    selected: string | undefined;
    ticked: SvelteSet<string>;
    sort: Sort;
    onpick: (id: string) => void;
    onedit: (id: string) => void;
    onown: (miniature: string, owned: number) => unknown;
  }
  let { table, rows, selected, ticked, sort = $bindable(), onpick, onedit, onown }: Props = $props();
  const columns = $derived(usefulColumns(table, rows));
  const miniatures = $derived(session.isOwner && table.rows.some((row) => row.miniature));
  let box = $state<HTMLElement>();

  const current = () => box?.querySelector<HTMLElement>("[aria-current=true]");
  $effect(() => {
    void selected;
    current()?.scrollIntoView({ block: "nearest" });
  });

  async function walk(event: KeyboardEvent, at: number) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };
    const step = steps[event.key as keyof typeof steps] as number | undefined;
    const next = step && rows[Math.min(Math.max(at + step, 0), rows.length - 1)];
    if (!next) return;
    event.preventDefault();
    onpick(next.id);
    await tick();
    current()?.focus();
  }
</script>

{#snippet heading(by: SortKey, short: string, label: string, narrow: boolean)}
  {const active = $derived(sort.by === by)}
  <th
    scope="col"
    class={{ narrow, name: by === "name", owned: by === "owned" }}
    aria-sort={active ? (sort.descending ? "descending" : "ascending") : undefined}
  >
    <button
      title={t("catalog-sort", { label })}
      onclick={() => (sort = { by, descending: active ? !sort.descending : narrow })}
    >
      {short}{#if active}<span aria-hidden="true">{sort.descending ? "▾" : "▴"}</span>{/if}
    </button>
  </th>
{/snippet}

<div class="scroll" bind:this={box}>
  <table class="ledger">
    <thead>
      <tr>
        <th scope="col" class="tick"><span class="sr-only">{t("catalog-tick")}</span></th>
        {@render heading("name", t("field-name"), t("field-name"), false)}
        {#each columns as at (at)}
          {const column = $derived(table.columns[at])}
          {#if column}{@render heading(at, column.short, column.label, column.narrow)}{/if}
        {/each}
        {#if miniatures}{@render heading("owned", t("catalog-owned"), t("catalog-owned-long"), true)}{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (row.id)}
        {const chosen = $derived(row.id === selected)}
        {const tabindex = $derived(chosen ? 0 : -1)}
        <tr class={{ chosen }} onclick={() => onpick(row.id)}>
          <td class="tick">
            <input
              type="checkbox"
              {tabindex}
              aria-label={t("catalog-tick-named", { name: row.name })}
              title={t("catalog-tick")}
              checked={ticked.has(row.id)}
              onchange={() => ticked.delete(row.id) || ticked.add(row.id)}
            />
          </td>
          <th scope="row" class="name">
            <button
              {tabindex}
              aria-current={chosen}
              ondblclick={() => onedit(row.id)}
              onkeydown={(event) => walk(event, place)}
            >
              {row.name}
            </button>
            {#if row.changed}<span class="tag">
                {t(row.added ? "catalog-added" : "catalog-changed")}
              </span>{/if}
          </th>
          {#each columns as at (at)}
            <td
              class={{
                narrow: table.columns[at]?.narrow,
                own: row.own.includes(at),
                unsure: row.cells[at] === null,
              }}
            >
              {row.cells[at] ?? "?"}
            </td>
          {/each}
          {#if miniatures}
            <td class="narrow owned">
              <input
                type="number"
                min="0"
                max="999"
                placeholder="0"
                {tabindex}
                aria-label={t("catalog-owned-named", { name: row.name })}
                value={row.owned || ""}
                onchange={(event) =>
                  onown(
                    row.miniature ?? row.id,
                    Math.max(Math.round(event.currentTarget.valueAsNumber) || 0, 0),
                  )}
              />
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroll {
    position: relative;
    flex: 1;
    overflow: auto;
    scroll-padding-top: 40px;
  }
  table.ledger {
    border-collapse: separate;
    border-spacing: 0;
    font-size: 14px;
  }
  table.ledger :is(th, td) {
    padding: 3px 4px;
    background: var(--paper);
  }
  td {
    max-width: 190px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 1200px) {
    td:not(.narrow) {
      font-size: 13px;
      line-height: 1.1;
      white-space: normal;
    }
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 32px;
    line-height: 1.1;
  }
  thead button {
    min-width: 24px;
    min-height: 24px;
  }
  thead th[aria-sort],
  thead button:hover {
    color: var(--accent);
  }
  table.ledger .narrow {
    text-align: center;
  }
  table.ledger .tick {
    width: 30px;
    padding-left: 10px;
  }
  .tick input {
    display: block;
  }
  .name {
    position: sticky;
    left: 0;
    min-width: 120px;
  }
  .owned {
    position: sticky;
    right: 0;
    width: 64px;
    box-shadow: -1px 0 var(--line);
    white-space: nowrap;
  }
  thead :is(.name, .owned) {
    z-index: 2;
  }
  tbody button {
    min-height: 24px;
    overflow-wrap: anywhere;
  }
  tbody button:focus-visible {
    outline: 2px solid var(--accent);
  }
  table.ledger tbody tr:is(:hover, .chosen) > * {
    background: var(--tint);
  }
  .chosen .tick {
    box-shadow: inset 3px 0 var(--accent);
  }
  .own {
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline dotted;
  }
  input[type="number"] {
    width: 54px;
    min-height: 24px;
    padding: 0 0 0 6px;
    border-color: var(--line);
  }
</style>
