<!-- @component A menu that adds what is picked, and is blank again. -->
<script lang="ts">
  import type { Labelled } from "../api";
  import { t } from "../words";

  interface Props {
    label: string;
    prompt?: string;
    choices: Labelled[];
    onadd: (id: string) => void;
  }
  let { label, prompt, choices, onadd }: Props = $props();

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const id = menu.value;
    menu.value = "";
    if (id) onadd(id);
  }

  /** On a closed menu, an arrow would pick the first choice, and so add it. A Mac opens the menu by itself. */
  function unfold(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
    if (event.key !== "ArrowDown" || event.altKey || navigator.userAgent.includes("Macintosh")) return;
    event.preventDefault();
    if ("showPicker" in event.currentTarget) event.currentTarget.showPicker();
  }
</script>

<select aria-label={label} style:width="{(prompt?.length ?? 8) + 8}ch" onchange={add} onkeydown={unfold}>
  <option value="">{prompt ?? t("add")}…</option>
  {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
</select>

<style>
  select {
    align-self: flex-start;
    min-height: 28px;
    padding-block: 2px;
    border-style: dashed;
    color: var(--muted);
  }
</style>
