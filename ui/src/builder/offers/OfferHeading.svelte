<!-- @component A section's title, which folds it, and its columns, which sort it. -->
<script lang="ts">
  import Chevron from "@lucide/svelte/icons/chevron-right";
  import type { GearColumn, SectionView } from "../../lib/api";
  import { narrow } from "../../lib/narrow";
  import { t } from "../../lib/words";
  import { type Column, isCost, nextSorting, type Sorting } from "./table";

  interface Props {
    section: SectionView;
    open: boolean;
    columns: GearColumn[];
    sorting: Sorting | undefined;
    onfold: () => void;
  }
  let { section, open, columns, sorting = $bindable(), onfold }: Props = $props();
  const headed = $derived<Column[]>(open && columns.length && !narrow.current ? [...columns, "price"] : []);
</script>

<div class="heading">
  <h3>
    <button class="row fold" aria-expanded={open} onclick={onfold}>
      <Chevron /><span class="grow clip" title={section.title}>{section.title}</span>
    </button>
  </h3>
  {#each headed as column (column)}
    {const sorted = $derived(sorting?.column === column)}
    <button
      class={["sort", column]}
      aria-pressed={sorted}
      title={t("gear-sort-by", { column: t(`gear-${column}`) })}
      onclick={() => (sorting = nextSorting(sorting, column))}
    >
      {t(`gear-${column}-short`)}{sorted ? (isCost(column) === sorting?.reversed ? "↓" : "↑") : ""}
    </button>
  {/each}
</div>
{#if section.counters.length}<p>
    {#each section.counters as { label, used, of } (label)}
      <span class={["tag", { bad: of !== null && used > of }]}>
        {label}
        {used}{of === null ? "" : ` / ${of}`}
      </span>
    {/each}
  </p>{/if}

<style>
  .heading {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    flex: 1;
    min-width: 0;
    color: var(--accent);
    font-size: 15px;
  }
  button {
    height: 27px;
    padding-top: 3px;
    outline-offset: -2px;
  }
  .fold {
    gap: 4px;
    width: 100%;
    padding-left: 2px;
  }
  [aria-expanded="true"] > :global(svg) {
    rotate: 90deg;
  }
  .sort {
    width: var(--cell);
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
  .sort.armour {
    width: var(--wide-cell);
  }
  .sort.price {
    width: 50px;
    margin-right: 26px;
    padding-right: 12px;
    text-align: right;
  }
  .sort:hover,
  .sort[aria-pressed="true"] {
    color: var(--accent);
    text-decoration: underline;
  }
  p {
    display: flex;
    gap: 3px;
    padding: 4px 8px 0;
  }
  .tag {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .tag.bad {
    color: var(--bad);
  }
</style>
