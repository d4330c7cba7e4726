<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import type { Draft } from "../builder/draft.svelte";
  import { t } from "../lib/words";
  import ShareDialog from "./ShareDialog.svelte";

  let { draft }: { draft: Draft } = $props();
  let open = $state(false);
</script>

<button type="button" class="btn" onclick={() => (open = true)}><Share />{t("share-open")}</button>
{#if open}<ShareDialog id={draft.view.id} name={draft.view.name} onclose={() => (open = false)} />{/if}
