<!-- @component What the rules find, each with its source, and a way to the fighter or value concerned. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import Question from "@lucide/svelte/icons/circle-question-mark";
  import Cross from "@lucide/svelte/icons/circle-x";
  import Info from "@lucide/svelte/icons/info";
  import Fixes from "../advice/Fixes.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";

  let { editor }: { editor: Editor } = $props();
  const view = $derived(editor.view);
  const ICONS = { error: Cross, unsure: Question, warning: Info };
  const TONES = { error: "bad", unsure: "unsure", warning: "muted" };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={["findings", { roomy: view.fighters.length < 4 }]}
  role="group"
  aria-label={t("builder-findings")}
  tabindex="0"
>
  <ul class="plain">
    {#if view.verdict === "legal"}
      <li class="good"><span class="icon"><Check /></span><b>{t("builder-legal")}</b></li>
    {/if}
    {#each view.findings as finding, at (at)}
      {const Icon = $derived(ICONS[finding.severity])}
      {const fighter = $derived(view.fighters[finding.fighter ?? -1])}
      <li>
        <span
          class={["icon", TONES[finding.severity]]}
          role="img"
          aria-label={t(`builder-${finding.severity}`)}
        >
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
    {/each}
  </ul>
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
    .findings,
    .roomy {
      max-height: 36%;
      padding-inline: 10px;
    }
    li {
      align-items: center;
    }
  }
</style>
