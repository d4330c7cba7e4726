<!-- @component A dialog that closes once `run` gives true, and shows its refusal otherwise. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { refusal } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";

  interface Props {
    title: string;
    confirm: string;
    width?: number;
    disabled?: boolean;
    run: () => Promise<boolean>;
    onclose: () => void;
    children: Snippet;
  }
  let { title, confirm, width, disabled = false, run, onclose, children }: Props = $props();
  let error = $state<string>();
  let busy = false;

  async function submit() {
    if (busy || disabled) return;
    [busy, error] = [true, undefined];
    const close = onclose;
    try {
      if (await run()) close();
    } catch (failure) {
      error = refusal(failure).message;
    } finally {
      busy = false;
    }
  }
</script>

<Dialog {title} {width} {error} {onclose} onsubmit={submit}>
  {@render children()}
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary" {disabled}>{confirm}</button>
  {/snippet}
</Dialog>
