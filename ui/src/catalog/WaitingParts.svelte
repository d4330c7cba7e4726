<!-- @component The rules and values of a card that wait for another card. -->
<script lang="ts">
  import type { WaitingPart } from "../lib/api";
  import { t } from "../lib/words";

  let { parts, onforget }: { parts: WaitingPart[]; onforget?: () => unknown } = $props();
</script>

{#if parts.length}
  <h3 class="rubric">{t("catalog-waits")}</h3>
  {#each parts as { text, reason }, at (at)}
    <p class="notice unsure small">{text}<br /><i>{reason}</i></p>
  {/each}
  {#if onforget && parts.some(({ own }) => own)}
    <div><button class="btn quiet small" onclick={onforget}>{t("catalog-waits-forget")}</button></div>
  {/if}
{/if}
