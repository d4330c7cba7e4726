<!-- @component What a fighter carries, each thing with its price and what changed that price. -->
<script lang="ts">
  import type { CardRef, Edit, LineView } from "../lib/api";
  import { t } from "../lib/words";
  import type { Unsaved } from "./editor.svelte";

  interface Props {
    lines: LineView[];
    unsaved?: Unsaved[];
    onedit?: (edit: Edit) => unknown;
    onenter?: (card: CardRef) => unknown;
  }
  let { lines, unsaved = [], onedit, onenter }: Props = $props();
  const shown = $derived(
    lines.filter(({ role, line }) => role !== "profile" || line.changes.length || line.cost === null),
  );
</script>

{#if shown.length || unsaved.length}
  <ul class="plain small">
    {#each shown as { line, role, undo }, at (at)}
      <li class={role}>
        {line.label}
        {#if line.cost === null && !onenter}<b class="unsure">?</b>
        {:else if line.cost === null}
          <button
            class="unsure"
            aria-label={t("builder-enter-value", { name: line.label })}
            onclick={() => line.card && onenter?.(line.card)}
          >
            ?
          </button>
        {:else if line.cost || line.changes.length}
          <b>{String(line.cost).replace("-", "−")}</b>
        {/if}
        {#if line.changes.length}<i>({line.changes.join(", ")})</i>{/if}
        {#if undo && onedit}
          <button
            class="muted"
            aria-label={role === "dropped"
              ? t("builder-take-back", { name: line.label })
              : t("remove-named", { name: line.label })}
            onclick={() => onedit(undo)}
          >
            ×
          </button>
        {/if}
      </li>
    {/each}
    {#each unsaved as own (own)}<li class="included" title={t("builder-saving")}>{own.label}…</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 4px;
    margin: 2px 0 1px -2px;
  }
  li {
    padding: 0 6px;
    border-radius: 3px;
    background: var(--tint);
    line-height: 21px;
  }
  .included,
  .dropped {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
  }
  button {
    position: relative;
    width: 18px;
    margin: 0 -6px 0 -3px;
    text-align: center;
  }
  button.unsure {
    margin-right: 2px;
    border-bottom: 1px dashed;
    line-height: 16px;
  }
  button:hover {
    color: var(--bad);
  }
  @media (max-width: 900px) {
    li {
      align-content: center;
    }
    li:has(button) {
      display: flex;
      align-items: center;
      gap: 4px;
      border-radius: 22px;
      padding-left: 12px;
    }
  }
</style>
