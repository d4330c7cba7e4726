<!-- @component A modal dialog, open for as long as it is mounted. With `onsubmit`, Enter submits it. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import IconButton from "./IconButton.svelte";
  import { t } from "./words";
  import { narrow } from "./narrow";

  interface Props {
    title: string;
    width?: number;
    /** A refusal, shown above the buttons. */
    error?: string;
    onclose: () => void;
    onsubmit?: () => unknown;
    children: Snippet;
    buttons?: Snippet;
  }
  let { title, width = 480, error, onclose, onsubmit, children, buttons }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    // On a phone, the keyboard would cover what has just opened.
    if (!narrow.current)
      dialog.querySelector<HTMLElement>(".body :is(input:not([type=file]), select, textarea)")?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog {@attach modal} aria-labelledby={id} style:--width="{width}px" {onclose}>
  <form onsubmit={submit}>
    <div class="row head">
      <h2 {id} class="grow">{title}</h2>
      <IconButton icon={X} label={t("close")} onclick={onclose} />
    </div>
    <div class="body">{@render children()}</div>
    {#if error}<p class="notice bad" role="alert">{error}</p>{/if}
    {#if buttons}<div class="row foot">{@render buttons()}</div>{/if}
  </form>
</dialog>

<style>
  dialog {
    width: var(--width);
    max-width: calc(100vw - 48px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-top: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(24 18 8 / 0.5);
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 56px);
  }
  .head {
    padding: 12px 12px 4px 20px;
  }
  h2 {
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  /* As a flex column, WebKit measures wrapped chips too tall at first, and the dialog then jumps. */
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 16px;
    padding: 8px 20px 20px;
    overflow-y: auto;
  }
  .notice {
    margin: 0 20px 12px;
  }
  .foot {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 900px) {
    dialog {
      width: 100%;
      max-width: 640px;
      margin-bottom: 0;
      border-width: 4px 0 0;
      border-radius: 14px 14px 0 0;
    }
    form {
      max-height: calc(100dvh - 20px);
    }
    .head {
      padding: 6px 4px 0 14px;
    }
    .body {
      padding: 6px 14px 14px;
    }
    .notice {
      margin-inline: 14px;
    }
    .foot {
      flex-wrap: wrap;
      padding: 8px 14px max(8px, env(safe-area-inset-bottom));
    }
    .foot > :global(.btn) {
      flex: 1 1 auto;
    }
    .foot > :global(p) {
      flex-basis: 100%;
    }
    .foot > :global(span:empty) {
      display: none;
    }
  }
</style>
