<!-- @component On a phone, the bar that chooses a screen's one pane. -->
<script lang="ts" generics="T">
  import type { Component } from "svelte";
  import { t } from "./words";

  interface Props {
    panes: { id: T; label: string; icon: Component; count?: number }[];
    value: T;
  }
  let { panes, value = $bindable() }: Props = $props();
</script>

<div class="thumb-bar" role="group" aria-label={t("panes")}>
  {#each panes as { id, label, icon: Icon, count } (id)}
    <button aria-current={id === value} onclick={() => (value = id)}>
      <Icon /><span class="clip">{label}{count ? ` · ${count}` : ""}</span>
    </button>
  {/each}
</div>
