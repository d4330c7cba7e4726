<!-- @component Takes lists from anywhere: dropped on the window, pasted in the library, or opened with Muster. -->
<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import { onMount } from "svelte";
  import { nav } from "../lib/nav.svelte";
  import { toasts } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { platform, type GivenFile } from "../platform";
  import ImportDialog from "./ImportDialog.svelte";
  import { inbox, listUpload, type Arrival } from "./inbox.svelte";

  let hovering = $state(false);
  let leaving: ReturnType<typeof setTimeout> | undefined;

  function takeGiven(files: GivenFile[]) {
    for (const { name, base64 } of files) {
      if (base64 === null) toasts.add(t("import-unreadable", { name }), true);
      else inbox.add({ file: { name, base64 } });
    }
  }

  onMount(() => platform.onFiles(takeGiven));

  /** Files that no part of the screen has taken for itself. */
  function isOurs(event: DragEvent): boolean {
    return !event.defaultPrevented && (event.dataTransfer?.types.includes("Files") ?? false);
  }

  function hover(event: DragEvent) {
    hovering = isOurs(event);
    if (hovering) event.preventDefault();
    // A drag that leaves the window, or is cancelled, does not always say so.
    clearTimeout(leaving);
    leaving = setTimeout(() => (hovering = false), 600);
  }

  async function drop(event: DragEvent) {
    hovering = false;
    if (!isOurs(event)) return;
    event.preventDefault();
    const arrivals: Arrival[] = [];
    for (const whole of [...(event.dataTransfer?.files ?? [])]) {
      const file = await listUpload(whole, whole.name).catch(() => undefined);
      if (file) arrivals.push({ file, whole });
      else toasts.add(t("import-unreadable", { name: whole.name }), true);
    }
    if (arrivals.length > 0) inbox.replace(...arrivals);
  }

  function paste(event: ClipboardEvent) {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    const text = event.clipboardData?.getData("text/plain").trim();
    if (text && !typing && nav.route.screen === "library") {
      event.preventDefault();
      inbox.add({ text });
    }
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} onpaste={paste} />

{#if hovering}
  <div class="veil"><p class="serif"><FileDown />{t("import-drop")}</p></div>
{/if}
{#if inbox.waiting[0] && !inbox.held}
  {#key inbox.waiting[0]}<ImportDialog arrival={inbox.waiting[0]} />{/key}
{/if}

<style>
  .veil {
    position: absolute;
    inset: 12px;
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 90%, transparent);
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--accent);
    font-size: 26px;
  }
</style>
