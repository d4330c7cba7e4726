<!-- @component A text that is saved as the player types. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { drafts } from "../lib/drafts.svelte";

  interface Props {
    value: string;
    onsave: (text: string) => unknown;
    /** Where every save is an entry of a ledger: it then waits for a pause, kept as the draft of this key. */
    draft?: string;
    lines?: number;
    /** An emptied field takes its text back. */
    required?: boolean;
    class?: string;
    placeholder?: string;
    "aria-label"?: string;
  }

  let { value, onsave, draft, lines = 1, required = false, ...rest }: Props = $props();

  const PAUSE_MS = 900;

  /** What is being typed: answers from Rust must not move the caret. */
  let typed = $state<string>();
  let pending: (() => unknown) | undefined;
  let saving: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** One save at a time, of the latest text. */
  function flush(): Promise<void> {
    clearTimeout(timer);
    const drain = async () => {
      for (let save = pending; save; save = pending) {
        pending = undefined;
        await save();
      }
    };
    return (saving ??= drain().finally(() => (saving = undefined)));
  }

  function take(text: string) {
    const [save, key] = [onsave, draft];
    const usable = !required || text.trim() !== "";
    typed = text;
    const send = async () => {
      await save(text);
      if (key && drafts.get(key) === text) drafts.drop(key);
    };
    pending = usable ? send : undefined;
    clearTimeout(timer);
    if (!key) return void flush();
    drafts.set(key, usable ? text : undefined);
    timer = setTimeout(flush, PAUSE_MS);
  }

  /** Once the field is left, it shows what is stored. */
  async function onblur() {
    const sent = typed;
    await flush();
    if (typed === sent) typed = undefined;
  }

  const oninput = ({ currentTarget }: { currentTarget: { value: string } }) => take(currentTarget.value);

  // The program was closed during the pause.
  $effect(() => {
    const key = draft;
    untrack(() => {
      const left = key && drafts.get<string>(key);
      if (!left) return;
      take(left);
      void onblur();
    });
  });

  // A change from elsewhere, such as an undo, shows even while the field has the focus.
  $effect(() => {
    const stored = value;
    untrack(() => {
      if (!pending && !saving && typed?.trim() !== stored) typed = undefined;
    });
  });

  onDestroy(flush);
</script>

{#if lines > 1}
  <textarea rows={lines} maxlength="5000" value={typed ?? value} {oninput} {onblur} {...rest}></textarea>
{:else}
  <input
    onchange={flush}
    maxlength="120"
    spellcheck="false"
    value={typed ?? value}
    {oninput}
    {onblur}
    {...rest}
  />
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
