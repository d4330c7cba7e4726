<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../lib/IconButton.svelte";
  import { toasts, type Toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  function act(toast: Toast) {
    toasts.close(toast.id);
    toast.action?.run();
  }
</script>

<div class="toasts" role="status">
  {#each toasts.shown as toast (toast.id)}
    <div class={["notice row", toast.bad ? "bad" : "good"]}>
      <p class="grow">{toast.message}</p>
      {#if toast.action}<button class="btn small" onclick={() => act(toast)}>
          {toast.action.label}
        </button>{/if}
      <IconButton icon={X} small label={t("close")} onclick={() => toasts.close(toast.id)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 16px;
    left: 16px;
    z-index: 10;
    display: grid;
    gap: 8px;
    max-width: min(560px, 90vw);
  }
  .notice {
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
</style>
