<!-- @component What has been picked from a long list, and the menu that adds to it. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Labelled } from "../api";
  import { t } from "../words";
  import AddMenu from "./AddMenu.svelte";

  interface Props {
    label: string;
    choices: Labelled[];
    ids: string[];
    onchange: (ids: string[]) => void;
  }
  let { label, choices, ids, onchange }: Props = $props();
  const named = (id: string) => choices.find((choice) => choice.id === id)?.label ?? id;

  function remove(chip: HTMLElement, at: number) {
    chip.parentElement?.querySelector("select")?.focus();
    onchange(ids.toSpliced(at, 1));
  }
</script>

<div class="chips small">
  {#each ids as id, at (at)}
    <button
      type="button"
      class="chip"
      aria-label={t("remove-named", { name: named(id) })}
      onclick={(event) => remove(event.currentTarget, at)}
    >
      {named(id)}<X />
    </button>
  {/each}
  <AddMenu
    label={t("add-to", { name: label })}
    choices={choices.toSorted((a, b) => a.label.localeCompare(b.label))}
    onadd={(id) => onchange([...ids, id])}
  />
</div>
