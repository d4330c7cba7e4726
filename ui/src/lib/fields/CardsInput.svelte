<!-- @component A list of cards: chips to tick where there are few to pick from, else a menu. -->
<script lang="ts">
  import type { FieldView } from "../api";
  import { t } from "../words";
  import PickedChips from "./PickedChips.svelte";

  let {
    field,
    value,
    onchange,
  }: { field: FieldView; value: string[] | null; onchange: (value: string[] | null) => void } = $props();
  const ids = $derived(value ?? []);

  function toggle(id: string) {
    const next = ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id];
    onchange(next.length ? next : null);
  }
</script>

<fieldset class="field" data-field={field.key}>
  <legend>{field.label}</legend>
  {#if field.choices.length <= 12}
    <div class="chips small">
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
    </div>{:else}<PickedChips label={field.label} choices={field.choices} {ids} {onchange} />{/if}
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
  }
</style>
