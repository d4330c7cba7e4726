<!-- @component One value of a card. Null is "not known". -->
<script lang="ts">
  import type { FieldView, JsonValue, Text } from "./api";
  import CardsInput from "./fields/CardsInput.svelte";
  import MasteryInput from "./fields/MasteryInput.svelte";
  import SkillsInput from "./fields/SkillsInput.svelte";
  import { session } from "./session.svelte";
  import { t } from "./words";

  interface Props {
    field: FieldView;
    value: JsonValue;
    /** Shown in place of the label, where the field's place says the rest. */
    caption?: string | null;
    /** Gives a text several lines. */
    prose?: boolean;
    onchange: (value: JsonValue) => void;
  }
  let { field, value, caption, prose = false, onchange }: Props = $props();
  const label = $derived(caption ? field.label : undefined);
  const placeholder = $derived(field.unknown ? "?" : "");
  const input = $derived(field.input);

  const options = $derived.by((): { value: JsonValue; label: string }[] => {
    const numbers = (...all: number[]) => all.map((n) => ({ value: n, label: String(n) }));
    switch (input.type) {
      case "flag":
        return [
          { value: true, label: t("yes") },
          { value: false, label: t("no") },
        ];
      case "limit": {
        const most = Math.max(9, typeof value === "number" ? value : 0);
        const counts = numbers(
          ...new Set([...(field.value === 0 ? [0] : []), 1, 2, 3, 4, 5, 6, 7, 8, 9, most]),
        );
        return [
          ...counts,
          ...["unique", "personage", "any"].map((word) => ({ value: word, label: t(`limit-word-${word}`) })),
        ];
      }
      case "hands":
        return [...numbers(0, 1, 2), { value: "1 or 2", label: t("hands-one-or-two") }];
      default:
        return field.choices.map(({ id, label }) => ({ value: id, label }));
    }
  });

  const text = $derived(value as Text | null);
  const written = $derived(
    typeof text === "string" ? text : text?.[session.lang] || text?.en || text?.fr || "",
  );

  /** Wording in two languages keeps the other one; a figure such as `1D5+1` changes in both. */
  function retyped(typed: string): JsonValue {
    if (!typed.trim()) return null;
    const worded = !field.key.startsWith("texts.") && typeof field.value === "object" && field.value;
    return worded ? { ...worded, [session.lang]: typed } : typed;
  }
</script>

{#if input.type === "cards"}
  <CardsInput {field} value={value as string[] | null} {onchange} />
{:else if input.type === "skills"}
  <SkillsInput {field} {value} {onchange} />
{:else if input.type === "mastery"}
  <MasteryInput {field} value={value as string[][] | null} {onchange} />
{:else}
  <label class={["field", { wide: input.type === "text" }]} data-field={field.key}>
    <span title={label}>{caption ?? field.label}</span>
    {#if input.type === "number"}
      <input
        type="number"
        min={input.min}
        max={input.max}
        aria-label={label}
        {placeholder}
        {value}
        oninput={({ currentTarget: { value, valueAsNumber, validity } }) => {
          // A slip stays in the field, where the form stops on it.
          if (!validity.badInput) onchange(value === "" ? null : valueAsNumber);
        }}
      />
    {:else if prose || field.key === "reminder"}
      <textarea
        rows="2"
        aria-label={label}
        {placeholder}
        value={written}
        oninput={(event) => onchange(retyped(event.currentTarget.value))}></textarea>
    {:else if input.type === "text"}
      <input
        required={field.key === "name"}
        aria-label={label}
        {placeholder}
        value={written}
        oninput={(event) => onchange(retyped(event.currentTarget.value))}
      />
    {:else}
      <select
        aria-label={label}
        value={options.findIndex((option) => option.value === value)}
        onchange={(event) => onchange(options[event.currentTarget.selectedIndex - 1]?.value ?? null)}
      >
        <option value={-1}>{field.unknown ? "?" : "—"}</option>
        {#each options as option, at (at)}<option value={at}>{option.label}</option>{/each}
      </select>
    {/if}
  </label>
{/if}

<style>
  label {
    justify-content: flex-end;
    min-width: 0;
  }
  label :is(input, select, textarea) {
    width: 100%;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
