<!-- @component A list of cards: chips to tick where there are few to pick from, else a menu. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { FieldView } from "../api";
  import { t } from "../words";
  import AddMenu from "./AddMenu.svelte";

  let {
    field,
    value,
    onchange,
  }: { field: FieldView; value: string[] | null; onchange: (value: string[] | null) => void } = $props();
  const ids = $derived(value ?? []);
  const label = (id: string) => field.choices.find((choice) => choice.id === id)?.label ?? id;

  function toggle(id: string) {
    const next = ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id];
    onchange(next.length ? next : null);
  }
</script>

<fieldset class="field" data-field={field.key}>
  <legend>{field.label}</legend>
  <div class="chips small">
    {#if field.choices.length <= 12}
      <label class="chip">
        <input
          type="checkbox"
          checked={value?.length === 0}
          onchange={(event) => onchange(event.currentTarget.checked ? [] : null)}
        />
        {t("none")}
      </label>
      {#each field.choices as choice (choice.id)}
        <label class="chip">
          <input
            type="checkbox"
            checked={ids.includes(choice.id)}
            onchange={() => toggle(choice.id)}
          />{choice.label}
        </label>
      {/each}
    {:else}
      {#each ids as id, at (at)}
        <button
          type="button"
          class="chip"
          aria-label={t("remove-named", { name: label(id) })}
          onclick={() => onchange(ids.toSpliced(at, 1))}
        >
          {label(id)}<X />
        </button>
      {/each}
      <AddMenu {field} onadd={(id) => onchange([...ids, id])} />
    {/if}
  </div>
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
  }
</style>
