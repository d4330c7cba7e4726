<!-- @component A fighter in the list, with his values and gear. -->
<script lang="ts">
  import Down from "@lucide/svelte/icons/chevron-down";
  import Up from "@lucide/svelte/icons/chevron-up";
  import Crown from "@lucide/svelte/icons/crown";
  import X from "@lucide/svelte/icons/x";
  import type { FighterView, Severity } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { t } from "../lib/words";
  import Thumbnail from "../print/Thumbnail.svelte";
  import type { Editor } from "./editor.svelte";
  import Figures from "./Figures.svelte";
  import GearLines from "./GearLines.svelte";
  import { narrow } from "../lib/narrow";

  interface Props {
    editor: Editor;
    fighter: FighterView;
    selected: boolean;
    trouble: Severity | undefined;
    onmove: (by: number) => unknown;
  }
  let { editor, fighter, selected, trouble, onmove }: Props = $props();
  const descriptors = $derived(
    fighter.descriptors.filter((word) => !fighter.name.startsWith(word)).join(" · "),
  );

  function reveal(row: HTMLElement) {
    if (selected) requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));
  }

  function shift(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.altKey && by) onmove(by);
  }
</script>

<div class={["fighter", { selected }]} {@attach reveal}>
  <div class="row top">
    <Thumbnail key={fighter.portrait} size={26} />
    {#if fighter.leader}<span
        class="crown"
        role="img"
        aria-label={t("builder-leader")}
        title={t("builder-leader")}
      >
        <Crown />
      </span>{/if}
    <button
      class="name serif clip"
      aria-current={selected}
      onclick={() => editor.select(fighter.id)}
      onkeydown={shift}
    >
      {fighter.heads > 1 ? `${fighter.heads} × ` : ""}{fighter.name}
    </button>
    {#if trouble}<b
        class={["small", trouble === "error" ? "bad" : "unsure"]}
        role="img"
        aria-label={t(`builder-${trouble}`)}
      >
        {trouble === "error" ? "✕" : "?"}
      </b>{/if}
    <span class="muted small grow clip">{descriptors}</span>
    <div class="actions">
      {#if selected && !narrow.current}
        <IconButton small icon={Up} label={t("builder-move-up")} onclick={() => onmove(-1)} />
        <IconButton small icon={Down} label={t("builder-move-down")} onclick={() => onmove(1)} />
      {/if}
      <IconButton
        small
        icon={X}
        label={t("remove-named", { name: fighter.name })}
        onclick={() => editor.edit({ dismiss: fighter.id })}
      />
    </div>
    <b class="cost">{fighter.cost}{fighter.exact ? "" : "+"}</b>
  </div>
  <Figures
    figures={fighter.characteristics}
    onenter={narrow.current ? undefined : (missing) => (editor.entering = missing)}
  />
  <GearLines
    lines={fighter.lines}
    unsaved={editor.unsaved.filter((own) => own.fighter === fighter.id)}
    {...narrow.current
      ? {}
      : {
          onedit: (edit) => editor.edit(edit),
          onenter: (card) => (editor.entering = { card, field: "cost" }),
        }}
  />
</div>

<style>
  .fighter {
    position: relative;
    padding: 3px 12px 5px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    scroll-margin: 8px;
  }
  .fighter:hover {
    border-color: var(--edge);
  }
  .fighter.selected {
    border-color: var(--accent);
    box-shadow: inset 4px 0 var(--accent);
  }
  .fighter:has(.name:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .top {
    gap: 6px;
  }
  .crown {
    display: flex;
    color: var(--accent);
  }
  .name {
    min-height: 26px;
    padding-top: 2px;
    font-size: 17px;
    outline: none;
  }
  /* The whole row selects him. */
  .name::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .actions {
    position: relative;
    display: flex;
    color: var(--muted);
  }
  .cost {
    min-width: 30px;
    font-size: 17px;
    text-align: right;
  }
  @media (max-width: 900px) {
    .fighter {
      padding: 0 0 8px 12px;
    }
    .actions {
      order: 1;
    }
    .top {
      margin-bottom: -4px;
    }
  }
</style>
