<!-- @component Mastery dice, each with the fields that it has among `field.choices`. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { FieldView } from "../api";
  import IconButton from "../IconButton.svelte";
  import { t } from "../words";

  let {
    field,
    value,
    onchange,
  }: { field: FieldView; value: string[][] | null; onchange: (value: string[][]) => void } = $props();
  const dice = $derived(value ?? []);
  const toggled = (die: string[], id: string) =>
    die.includes(id) ? die.filter((own) => own !== id) : [...die, id];
</script>

<fieldset class="field" data-field={field.key}>
  <legend>{field.label}</legend>
  {#each dice as die, at (at)}
    {const name = $derived(t("die-number", { number: at + 1 }))}
    <div class="row">
      <div class="chips small grow" role="group" aria-label={name}>
        {#each field.choices as { id, label } (id)}
          <label class="chip">
            <input
              type="checkbox"
              checked={die.includes(id)}
              onchange={() => onchange(dice.with(at, toggled(die, id)))}
            />{label}
          </label>
        {/each}
      </div>
      <IconButton
        icon={X}
        small
        label={t("remove-named", { name })}
        onclick={() => onchange(dice.toSpliced(at, 1))}
      />
    </div>
  {/each}
  <div>
    <button type="button" class="btn small" onclick={() => onchange([...dice, []])}>{t("add-die")}</button>
  </div>
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
  }
</style>
