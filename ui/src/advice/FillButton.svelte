<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import type { Draft } from "../builder/draft.svelte";
  import { t } from "../lib/words";
  import FillDialog from "./FillDialog.svelte";

  let { draft }: { draft: Draft } = $props();
  let open = $state(false);
</script>

<button class="btn" title={t("filling-title")} onclick={() => (open = true)}>
  <Coins />{t("filling-button")}
</button>
{#if open}<FillDialog {draft} onclose={() => (open = false)} />{/if}
