<script lang="ts">
  import Rules from "@lucide/svelte/icons/book-open-text";
  import Compare from "@lucide/svelte/icons/columns-2";
  import Printer from "@lucide/svelte/icons/printer";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import Undo from "@lucide/svelte/icons/undo-2";
  import FillButton from "../advice/FillButton.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { reference } from "../lib/reference.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import ShareButton from "../sharing/ShareButton.svelte";
  import type { Editor } from "./editor.svelte";
  import FormatDialog from "./FormatDialog.svelte";
  import Gauge from "./Gauge.svelte";
  import SavedText from "./SavedText.svelte";
  import Back from "@lucide/svelte/icons/arrow-left";
  import More from "@lucide/svelte/icons/ellipsis-vertical";
  import Dialog from "../lib/Dialog.svelte";
  import { narrow } from "../lib/narrow";

  let { editor }: { editor: Editor } = $props();
  const view = $derived(editor.view);
  const game = $derived(session.game(view.game));
  const faction = $derived(game?.factions.find(({ id }) => id === view.faction)?.label);
  let more = $state(false);
  let formatting = $state(false);
</script>

{#snippet tools()}<FillButton {editor} />
  <ShareButton {editor} />
  <button class="btn primary" onclick={() => nav.go({ screen: "print", warband: view.id })}>
    <Printer />{t("print")}
  </button>
{/snippet}

<div class="bar">
  {#if narrow.current}<IconButton
      icon={Back}
      label={t("nav-library")}
      onclick={() => nav.go({ screen: "library" })}
    />{:else}<Emblem game={view.game} faction={view.faction} size={38} />{/if}
  <div class="title">
    <h1 class="sr-only">{view.name}</h1>
    <SavedText
      class="serif inline"
      aria-label={t("builder-name")}
      required
      value={view.name}
      onsave={(rename) => editor.type("name", { rename })}
    />
    {#if !narrow.current}<button
        class="row small muted format"
        title={t("builder-format-title")}
        onclick={() => (formatting = true)}
      >
        <span class="clip">{[faction ?? game?.name, view.format.name].filter(Boolean).join(" · ")}</span>
        <span class="row link"><Sliders />{t("format")}</span>
      </button>
    {/if}
  </div>
  <Gauge {view} total={editor.total} saving={editor.unsaved.length > 0} />
  <div class="row actions">
    <IconButton
      icon={Undo}
      label={t("undo")}
      data-repeats
      aria-keyshortcuts="Control+Z"
      disabled={!view.can_undo}
      onclick={() => editor.undo()}
    />
    {#if narrow.current}<IconButton
        icon={More}
        label={t("more")}
        onclick={() => (more = true)}
      />{:else}<IconButton
        icon={Redo}
        label={t("redo")}
        data-repeats
        aria-keyshortcuts="Control+Y"
        disabled={!view.can_redo}
        onclick={() => editor.redo()}
      />
      <IconButton
        icon={Compare}
        label={t("builder-compare")}
        onclick={() => nav.go({ screen: "compare", warband: view.id })}
      />
      {@render tools()}{/if}
  </div>
  {#if more}<Dialog title={view.name} onclose={() => (more = false)}>
      <div class="menu">
        <button type="button" class="btn" onclick={() => ([more, formatting] = [false, true])}>
          <Sliders />{t("format")}
        </button>
        <button
          type="button"
          class="btn"
          disabled={!view.can_redo}
          onclick={() => editor.redo().then(() => (more = false))}
        >
          <Redo />{t("redo")}
        </button>
        <button type="button" class="btn" onclick={() => nav.go({ screen: "compare", warband: view.id })}>
          <Compare />{t("builder-compare")}
        </button>
        <button type="button" class="btn" onclick={() => reference.open()}><Rules />{t("reference")}</button>
        {@render tools()}
      </div>
    </Dialog>{/if}
  {#if formatting && game}<FormatDialog {editor} {game} onclose={() => (formatting = false)} />{/if}
</div>

<style>
  .bar {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 10px;
    height: 62px;
    padding: 0 14px;
    border-bottom: 2px solid var(--accent);
    background: var(--paper);
  }
  .title {
    flex: none;
    width: calc(var(--recruits) - 58px);
    font-size: 20px;
  }
  .format {
    max-width: 100%;
    min-height: 24px;
    margin-top: -3px;
    padding-left: 5px;
  }
  .format .link {
    gap: 3px;
  }
  .actions {
    flex: none;
    gap: 6px;
    margin-left: auto;
  }
  .actions > :global(.icon) {
    margin-inline: -2px;
  }
  @media (max-width: 900px) {
    .bar {
      flex-wrap: wrap;
      gap: 0;
      height: auto;
      padding: 0 2px 8px;
    }
    .title {
      flex: 1;
      width: 0;
    }
    .actions {
      gap: 4px;
    }
    .bar > :global(.gauge) {
      order: 1;
      flex-basis: 100%;
      max-width: none;
      margin: -4px 12px 0;
    }
    .menu {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
    }
  }
</style>
