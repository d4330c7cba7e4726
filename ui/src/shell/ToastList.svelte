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
  /* A strip of their own, so that a message never covers a button or a form. */
  .toasts {
    flex: none;
    max-height: 30%;
    overflow-y: auto;
  }
  .notice {
    padding: 4px 8px 4px 14px;
    border-top: 1px solid var(--line);
    border-radius: 0;
    overflow-wrap: anywhere;
  }
  @media (max-width: 900px) {
    .notice {
      font-size: 14px;
      line-height: 1.2;
    }
  }
</style>
