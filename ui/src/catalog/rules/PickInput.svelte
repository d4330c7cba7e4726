<!-- @component One choice from a menu, or several. -->
<script lang="ts">
  import type { JsonValue, RuleChoice } from "../../lib/api";
  import PickedChips from "../../lib/fields/PickedChips.svelte";

  interface Props {
    label: string;
    many: boolean;
    choices: RuleChoice[];
    value: JsonValue;
    onchange: (value: JsonValue) => void;
  }
  let { label, many, choices, value, onchange }: Props = $props();
  const idOf = (own: JsonValue) => (typeof own === "string" ? own : JSON.stringify(own));
  const valueOf = (id: string) => choices.find((choice) => idOf(choice.value) === id)?.value ?? id;
  const labelled = $derived(choices.map((choice) => ({ id: idOf(choice.value), label: choice.label })));
</script>

{#if many}
  <PickedChips
    {label}
    choices={labelled}
    ids={((value ?? []) as JsonValue[]).map(idOf)}
    onchange={(ids) => onchange(ids.map(valueOf))}
  />
{:else}
  <select
    aria-label={label}
    value={idOf(value)}
    onchange={(event) => onchange(valueOf(event.currentTarget.value))}
  >
    {#each labelled as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
  </select>
{/if}
