<script lang="ts">
  import type { FieldView } from "../api";
  import { t } from "../words";

  let { field, onadd }: { field: FieldView; onadd: (id: string) => void } = $props();
  const choices = $derived(field.choices.toSorted((a, b) => a.label.localeCompare(b.label)));

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    if (menu.value) onadd(menu.value);
    menu.value = "";
  }
</script>

<select aria-label={t("add-to", { name: field.label })} onchange={add}>
  <option value="">{t("add")}…</option>
  {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
</select>

<style>
  select {
    align-self: flex-start;
    width: 130px;
  }
</style>
