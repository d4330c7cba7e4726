<!-- @component What an empty screen says to do next. -->
<script lang="ts">
  import type { Component, Snippet } from "svelte";

  let {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: Component; title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <Icon strokeWidth={1.2} />
  <p class="serif">{title}</p>
  <p class="muted">{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 8px;
    max-width: 440px;
    margin: auto;
    padding: 32px 16px;
    text-align: center;
  }
  .empty > :global(svg) {
    color: var(--accent);
    font-size: 40px;
  }
  .serif {
    font-size: 20px;
  }
  .row {
    justify-content: center;
    margin-top: 6px;
  }
</style>
