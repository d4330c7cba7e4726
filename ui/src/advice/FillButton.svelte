<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import type { Editor } from "../builder/editor.svelte";
  import { t } from "../lib/words";
  import FillDialog from "./FillDialog.svelte";

  let { editor }: { editor: Editor } = $props();
  let open = $state(false);
</script>

<button class="btn" title={t("filling-title")} onclick={() => (open = true)}>
  <Coins />{t("filling-button")}
</button>
{#if open}<FillDialog {editor} onclose={() => (open = false)} />{/if}
