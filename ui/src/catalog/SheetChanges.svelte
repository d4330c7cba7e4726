<!-- @component A spreadsheet's changes, each of which may be left out. -->
<script lang="ts">
  import type { SvelteSet } from "svelte/reactivity";
  import type { SheetChange } from "../lib/api";
  import { t } from "../lib/words";

  let { changes, leftOut }: { changes: SheetChange[]; leftOut: SvelteSet<string> } = $props();
  let most = $state(100);
  const marked = $derived(changes.filter(({ overwrites }) => overwrites));
  const sorted = $derived([...marked, ...changes.filter(({ overwrites }) => !overwrites)]);
</script>

<div class="row">
  <p class="muted small grow">{t("catalog-sheet-changes")}</p>
  {#if marked.length}
    <button type="button" class="btn small" onclick={() => marked.forEach(({ key }) => leftOut.add(key))}>
      {t("catalog-keep-edits")}
    </button>
  {/if}
</div>
<table class="ledger">
  <tbody>
    {#each sorted.slice(0, most) as { key, name, added, says, overwrites } (key)}
      <tr>
        <th scope="row">
          <label class="check">
            <input
              type="checkbox"
              aria-label="{name}, {says}"
              checked={!leftOut.has(key)}
              onchange={() => leftOut.delete(key) || leftOut.add(key)}
            />
            {name}
            {#if added}<span class="tag">{t("catalog-added")}</span>{/if}
          </label>
        </th>
        <td class="small">
          <span class={{ out: leftOut.has(key) }}>{says}</span>
          {#if overwrites}<p class="overwrites">{t("catalog-overwrites")}</p>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if changes.length > most}
  <button type="button" class="btn" onclick={() => (most = Infinity)}>{t("catalog-show-rest")}</button>
{/if}

<style>
  th {
    width: 40%;
  }
  th,
  td {
    overflow-wrap: anywhere;
  }
  .out {
    text-decoration: line-through;
  }
  .overwrites {
    color: var(--unsure);
    font-weight: 600;
  }
</style>
