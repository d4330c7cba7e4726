<!-- @component What the rules find. Notices of the player's own values are no news to him, and fold. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import type { WordedFinding } from "../lib/api";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import FindingLine from "./FindingLine.svelte";

  let { editor }: { editor: Editor } = $props();
  const view = $derived(editor.view);
  const isTyped = ({ rule, severity }: WordedFinding) =>
    severity === "warning" && (rule === "card.own" || rule === "card.changed");
  const typed = $derived(view.findings.filter(isTyped).length);
</script>

{#snippet lines(folded: boolean)}
  <ul class="plain">
    {#each view.findings as finding, at (at)}
      {#if isTyped(finding) === folded}<FindingLine {editor} {finding} {at} />{/if}
    {/each}
  </ul>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={["findings", { roomy: view.fighters.length < 4 }]}
  role="group"
  aria-label={t("builder-findings")}
  tabindex="0"
>
  {#if view.verdict === "legal"}<p class="row good"><Check /><b>{t("builder-legal")}</b></p>{/if}
  {@render lines(false)}
  {#if typed}
    <details>
      <summary class="muted small">{t("builder-typed-values", { count: typed })}</summary>
      {@render lines(true)}
    </details>
  {/if}
</div>

<style>
  .findings {
    flex: none;
    max-height: 31%;
    padding: 6px 14px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--paper);
    font-size: 14px;
    outline-offset: -2px;
  }
  .roomy {
    max-height: 48%;
  }
  p {
    padding: 3px 0;
  }
  @media (max-width: 900px) {
    .findings,
    .roomy {
      max-height: 36%;
      padding-inline: 10px;
    }
  }
</style>
