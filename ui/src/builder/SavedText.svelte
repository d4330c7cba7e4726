<!-- @component A text that is saved as the player goes: after a pause, and on leaving it. -->
<script lang="ts">
  import { onDestroy } from "svelte";

  interface Props {
    value: string;
    onsave: (text: string) => unknown;
    lines?: number;
    /** An emptied field takes its text back. */
    required?: boolean;
    class?: string;
    placeholder?: string;
    "aria-label"?: string;
  }
  let { value, onsave, lines = 1, required = false, ...rest }: Props = $props();

  const PAUSE_MS = 900;
  /** What is being typed: answers from Rust must not move the caret. */
  let typed = $state<string>();
  let pending: (() => unknown) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush() {
    clearTimeout(timer);
    const saved = pending?.();
    pending = undefined;
    return saved;
  }

  function oninput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
    const save = onsave;
    typed = text;
    pending = required && !text.trim() ? undefined : () => save(text);
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  }

  async function onchange() {
    const sent = typed;
    await flush();
    if (typed === sent) typed = undefined;
  }

  onDestroy(flush);
</script>

{#if lines > 1}
  <textarea rows={lines} maxlength="5000" value={typed ?? value} {oninput} {onchange} {...rest}></textarea>
{:else}
  <input maxlength="120" spellcheck="false" value={typed ?? value} {oninput} {onchange} {...rest} />
{/if}

<style>
  input,
  textarea {
    display: block;
    width: 100%;
  }
  .inline {
    min-height: 28px;
    padding: 2px 4px 0;
    border-color: transparent;
    background: none;
    text-overflow: ellipsis;
  }
  .inline:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
  .inline::placeholder {
    color: var(--ink);
  }
  .inline:focus::placeholder {
    color: var(--muted);
  }
</style>
