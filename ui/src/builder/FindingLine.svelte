<!-- @component One finding, with its source, and a way to the fighter or value concerned. -->
<script lang="ts">
  import Question from "@lucide/svelte/icons/circle-question-mark";
  import Cross from "@lucide/svelte/icons/circle-x";
  import Info from "@lucide/svelte/icons/info";
  import Fixes from "../advice/Fixes.svelte";
  import type { WordedFinding } from "../lib/api";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";

  /** `at` is its place among all the findings. */
  let { editor, finding, at }: { editor: Editor; finding: WordedFinding; at: number } = $props();
  const ICONS = { error: Cross, unsure: Question, warning: Info };
  const TONES = { error: "bad", unsure: "unsure", warning: "muted" };
  const Icon = $derived(ICONS[finding.severity]);
  const fighter = $derived(editor.view.fighters[finding.fighter ?? -1]);
</script>

<li>
  <span class={["icon", TONES[finding.severity]]} role="img" aria-label={t(`builder-${finding.severity}`)}>
    <Icon />
  </span>
  <div class="grow">
    {#if fighter}
      <button
        class="message"
        title={t("builder-show", { name: fighter.name })}
        onclick={() => editor.select(fighter.id)}
      >
        {finding.message}
      </button>
    {:else}
      <p>{finding.message}</p>
    {/if}
    {#if finding.ruling}
      <details class="muted source">
        <summary><i>{finding.source}</i> · {t("builder-has-ruling")}</summary>
        {finding.ruling}
      </details>
    {:else}
      <p class="muted source"><i>{finding.source}</i></p>
    {/if}
    {#if finding.severity === "error"}<Fixes {editor} finding={at} />{/if}
  </div>
  {#if finding.missing}
    <button class="btn small" onclick={() => (editor.entering = finding.missing ?? undefined)}>
      {t("builder-enter")}
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: flex-start;
    gap: 8px;
    padding: 3px 0;
  }
  .icon {
    display: flex;
    padding-top: 2px;
  }
  .message:hover {
    text-decoration: underline;
  }
  .source {
    font-size: 12.5px;
  }
  @media (max-width: 900px) {
    li {
      align-items: center;
    }
  }
</style>
