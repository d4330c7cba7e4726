<!-- @component A button that asks for a file with the system's dialog. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { upload, type Upload } from "./api";
  import { attempt } from "./toasts.svelte";

  interface Props {
    accept?: string;
    class?: string;
    /** Makes of the picked file the one to send. */
    prepare?: (file: File) => Promise<File>;
    onfile: (file: Upload) => unknown;
    children: Snippet;
  }
  let { accept, class: look = "", prepare, onfile, children }: Props = $props();

  async function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    const read = file && (await attempt(upload((await prepare?.(file)) ?? file)));
    // Or picking the same file again would change nothing.
    input.value = "";
    if (read) onfile(read);
  }
</script>

<label class="btn {look}">
  {@render children()}<input class="sr-only" type="file" {accept} onchange={picked} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
