<!-- @component The form for one part of a card rule, whatever its shape. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { JsonValue, RuleShape, Text } from "../../lib/api";
  import AddMenu from "../../lib/fields/AddMenu.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { session } from "../../lib/session.svelte";
  import { t } from "../../lib/words";
  import PickInput from "./PickInput.svelte";
  import ShapeInput from "./ShapeInput.svelte";
  import { choices, initial, without, type Lists, type Table } from "./shapes";

  interface Props {
    shape: RuleShape;
    lists: Lists;
    label: string;
    value: JsonValue;
    /** The table that holds this value. */
    around?: Table;
    onchange: (value: JsonValue) => void;
  }
  let { shape, lists, label, value, around = {}, onchange }: Props = $props();
  const table = $derived((value ?? {}) as Table);

  /** Cards picked among one kind mean nothing under another. */
  function change(next: Table) {
    if (shape.type === "table" && next.kind !== table.kind) {
      for (const { key, shape: own } of shape.keys) {
        if (own.type === "pick" && own.by_kind && key in next) next[key] = initial(own, lists, next);
      }
    }
    onchange(next);
  }
</script>

{#if shape.type === "table"}
  {const unused = $derived(shape.keys.filter(({ key, always }) => !always && !(key in table)))}
  <div class="table" role="group" aria-label={label}>
    {#each shape.keys.filter((key) => !unused.includes(key)) as key (key.key)}
      <div
        class={[
          "key",
          { nested: ["table", "list"].includes(key.shape.type), whole: key.shape.type === "one_of" },
        ]}
      >
        {#if key.shape.type !== "one_of"}
          <span class="label">
            {key.label}
            {#if !key.always}
              <IconButton
                icon={X}
                small
                label={t("remove-named", { name: key.label })}
                onclick={() => change(without(table, key.key))}
              />
            {/if}
          </span>
        {/if}
        <ShapeInput
          shape={key.shape}
          {lists}
          label={key.label}
          value={table[key.key] ?? null}
          around={table}
          onchange={(next) => change({ ...table, [key.key]: next })}
        />
      </div>
    {/each}
    {#if unused.length}
      <AddMenu
        label={t("catalog-detail-for", { name: label })}
        prompt={"effect" in table ? t("catalog-add-condition") : t("catalog-add-detail")}
        choices={unused.map((key) => ({ id: key.key, label: key.label }))}
        onadd={(id) => {
          const key = unused.find((own) => own.key === id);
          if (key) change({ ...table, [id]: initial(key.shape, lists, table) });
        }}
      />
    {/if}
  </div>
{:else if shape.type === "one_of"}
  {const chosen = $derived(shape.keys.find(({ key }) => key in table))}
  <select
    aria-label={label}
    value={chosen?.key}
    onchange={(event) => {
      const key = shape.keys[event.currentTarget.selectedIndex];
      if (key) onchange({ [key.key]: initial(key.shape, lists) });
    }}
  >
    {#each shape.keys as { key, label: option } (key)}<option value={key}>{option}</option>{/each}
  </select>
  {#if chosen}
    <div class="inner">
      <ShapeInput
        shape={chosen.shape}
        {lists}
        label={chosen.label}
        value={table[chosen.key] ?? null}
        onchange={(next) => onchange({ [chosen.key]: next })}
      />
    </div>
  {/if}
{:else if shape.type === "list"}
  {const entries = $derived((value ?? []) as JsonValue[])}
  <div class="table">
    {#each entries as entry, at (at)}
      {const name = $derived(`${label} ${at + 1}`)}
      <div class="row entry">
        <ShapeInput
          shape={shape.of}
          {lists}
          label={name}
          value={entry}
          onchange={(next) => onchange(entries.with(at, next))}
        />
        {#if entries.length > 1}
          <IconButton
            icon={X}
            small
            label={t("remove-named", { name })}
            onclick={() => onchange(entries.toSpliced(at, 1))}
          />
        {/if}
      </div>
    {/each}
    <button type="button" class="btn small" onclick={() => onchange([...entries, initial(shape.of, lists)])}>
      {t("catalog-and-also")}
    </button>
  </div>
{:else if shape.type === "pick"}
  <PickInput {label} many={shape.many} choices={choices(shape, lists, around)} {value} {onchange} />
{:else if shape.type === "stats"}
  {const stats = $derived(
    (lists.stats ?? []).map((stat) => ({ id: stat.value as string, label: stat.label })),
  )}
  {#each Object.entries(table) as [id, figure] (id)}
    {const name = $derived(stats.find((stat) => stat.id === id)?.label ?? id)}
    <span class="label">
      {name}
      <ShapeInput
        shape={{ type: "number", min: -99 }}
        {lists}
        label={name}
        value={figure}
        onchange={(next) => onchange({ ...table, [id]: next })}
      />
      <IconButton
        icon={X}
        small
        label={t("remove-named", { name })}
        onclick={() => onchange(without(table, id))}
      />
    </span>
  {/each}
  <AddMenu
    label={t("add-to", { name: label })}
    choices={stats.filter(({ id }) => !(id in table))}
    onadd={(id) => onchange({ ...table, [id]: 1 })}
  />
{:else if shape.type === "number"}
  <input
    type="number"
    required
    aria-label={label}
    min={shape.min}
    max="9999"
    value={value ?? 0}
    oninput={({ currentTarget: box }) => Number.isInteger(box.valueAsNumber) && onchange(box.valueAsNumber)}
  />
{:else if shape.type === "text"}
  {const text = $derived((value ?? "") as Text)}
  <input
    aria-label={label}
    value={typeof text === "string" ? text : text[session.lang]}
    oninput={(event) => onchange(event.currentTarget.value)}
  />
{/if}

<style>
  .table {
    display: flex;
    flex-direction: column;
    align-items: flex-start;
    gap: 6px;
    font-size: 14px;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  .nested,
  .whole {
    flex-direction: column;
    align-items: flex-start;
  }
  .label {
    display: inline-flex;
    align-items: center;
    gap: 4px;
  }
  .nested > :global(.table),
  .inner {
    margin-left: 6px;
    padding-left: 14px;
    border-left: 2px solid var(--line);
  }
  .entry {
    align-items: flex-start;
  }
</style>
