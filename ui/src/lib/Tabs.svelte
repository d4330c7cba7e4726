<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    tabs: { id: T; label: string }[];
    value: T;
    children: Snippet;
  }
  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();
  const current = $derived(
    Math.max(
      tabs.findIndex((tab) => tab.id === value),
      0,
    ),
  );

  function walk(event: KeyboardEvent) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const at = (current + (step ?? 0) + tabs.length) % tabs.length;
    const next = tabs[at];
    if (!step || !next) return;
    value = next.id;
    document.getElementById(`${id}-${at}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, at (tab.id)}
    <button
      type="button"
      role="tab"
      id="{id}-{at}"
      aria-selected={at === current}
      aria-controls={id}
      tabindex={at === current ? 0 : -1}
      onclick={() => (value = tab.id)}
      onkeydown={walk}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div role="tabpanel" {id} class="stack" aria-labelledby="{id}-{current}">{@render children()}</div>

<style>
  [role="tablist"] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    border-bottom: 1px solid var(--line);
  }
  button {
    margin-bottom: -1px;
    padding: 6px 1px;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 600;
  }
  button:hover,
  button[aria-selected="true"] {
    color: var(--accent);
  }
  button[aria-selected="true"] {
    border-color: var(--accent);
  }
  @media (max-width: 900px) {
    [role="tablist"] {
      gap: 0;
    }
    button {
      flex: 1 1 auto;
      padding: 0 8px;
      font-size: 15px;
      text-align: center;
    }
  }
</style>
