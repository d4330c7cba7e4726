<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { FieldView, JsonValue, PrintedSkill } from "../api";
  import IconButton from "../IconButton.svelte";
  import { t } from "../words";
  import AddMenu from "./AddMenu.svelte";

  let {
    field,
    value,
    onchange,
  }: { field: FieldView; value: JsonValue; onchange: (value: JsonValue) => void } = $props();
  const skills = $derived((value ?? []) as PrintedSkill[]);
</script>

<fieldset class="field" data-field={field.key}>
  <legend>{field.label}</legend>
  {#each skills as skill, at (at)}
    {const name = $derived(field.choices.find((choice) => choice.id === skill.skill)?.label ?? skill.skill)}
    <div class="row">
      <span class="grow clip">{name}</span>
      <input
        type="number"
        min="0"
        max="99"
        aria-label={t("value-of", { name })}
        value={skill.value}
        oninput={(event) =>
          onchange(
            skills.with(at, {
              ...skill,
              value: event.currentTarget.value ? event.currentTarget.valueAsNumber : null,
            }),
          )}
      />
      <IconButton
        icon={X}
        small
        label={t("remove-named", { name })}
        onclick={() => onchange(skills.toSpliced(at, 1))}
      />
    </div>
  {/each}
  <AddMenu
    label={t("add-to", { name: field.label })}
    choices={field.choices.toSorted((a, b) => a.label.localeCompare(b.label))}
    onadd={(skill) => onchange([...skills, { skill }])}
  />
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
  }
</style>
