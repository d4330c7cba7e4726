<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import type { Editor } from "../builder/editor.svelte";
  import { t } from "../lib/words";
  import ShareDialog from "./ShareDialog.svelte";

  let { editor }: { editor: Editor } = $props();
  let open = $state(false);
</script>

<button type="button" class="btn" onclick={() => (open = true)}><Share />{t("share-open")}</button>
{#if open}<ShareDialog id={editor.view.id} name={editor.view.name} onclose={() => (open = false)} />{/if}
