<!-- @component A photo as large as the screen allows, and larger still on demand. -->
<script lang="ts">
  import Closer from "@lucide/svelte/icons/zoom-in";
  import Further from "@lucide/svelte/icons/zoom-out";
  import { tick } from "svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";

  let { title, base64, onclose }: { title: string; base64: string; onclose: () => void } = $props();

  const MOST_ZOOM = 4;
  let zoom = $state(1);
  let frame: HTMLElement | undefined;

  /** What was in the middle of the frame stays there. */
  async function zoomBy(step: number) {
    if (!frame) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = frame;
    zoom = Math.min(MOST_ZOOM, Math.max(1, zoom + step));
    await tick();
    frame.scrollTo(
      ((scrollLeft + clientWidth / 2) / scrollWidth) * frame.scrollWidth - clientWidth / 2,
      ((scrollTop + clientHeight / 2) / scrollHeight) * frame.scrollHeight - clientHeight / 2,
    );
  }
</script>

<Dialog {title} width={1000} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div bind:this={frame} class="frame" role="group" tabindex="0" aria-label={title} style:--zoom={zoom}>
    <img alt={title} src="data:image/jpeg;base64,{base64}" />
  </div>
  {#snippet buttons()}
    <button type="button" class="btn" data-repeats aria-disabled={zoom === 1} onclick={() => zoomBy(-1)}>
      <Further />{t("card-photo-further")}
    </button>
    <button
      type="button"
      class="btn"
      data-repeats
      aria-disabled={zoom === MOST_ZOOM}
      onclick={() => zoomBy(1)}
    >
      <Closer />{t("card-photo-closer")}
    </button>
  {/snippet}
</Dialog>

<style>
  .frame {
    --height: calc(100dvh - 200px);
    display: flex;
    height: var(--height);
    overflow: auto;
  }
  img {
    flex: none;
    max-width: calc(100% * var(--zoom));
    height: calc(var(--height) * var(--zoom));
    margin: auto;
    object-fit: contain;
  }
  [aria-disabled="true"] {
    opacity: 0.4;
  }
  @media (max-width: 900px) {
    .frame {
      --height: calc(100dvh - 156px);
    }
  }
</style>
