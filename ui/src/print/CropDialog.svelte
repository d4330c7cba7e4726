<!-- @component Frames a photo, by dragging it or with three sliders. -->
<script lang="ts">
  import { api, refusal, type OpenPhoto } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";
  import { dragged, square } from "./crop";

  interface Props {
    name: string;
    photo: OpenPhoto;
    ondone: (key: string) => unknown;
    onclose: () => void;
  }
  let { name, photo, ondone, onclose }: Props = $props();

  const SIDE = 280;
  const MOST_ZOOM = 6;
  // A miniature's head is above the middle of its photo.
  let framing = $state({ zoom: 1, across: 0.5, down: 0.3 });
  let error = $state<string>();
  let busy = $state(false);
  let pointer: PointerEvent | undefined;
  const crop = $derived(square(photo, framing));
  const scale = $derived(SIDE / crop.side);

  function drag(event: PointerEvent) {
    if (pointer && event.buttons) {
      const [right, down] = [event.clientX - pointer.clientX, event.clientY - pointer.clientY];
      framing = dragged(photo, framing, right / SIDE, down / SIDE);
    }
    pointer = event.buttons ? event : undefined;
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    framing.zoom = Math.min(MOST_ZOOM, Math.max(1, framing.zoom * (event.deltaY < 0 ? 1.1 : 1 / 1.1)));
  }

  async function keep() {
    if (busy) return;
    busy = true;
    try {
      await ondone(await api.add_portrait({ name, base64: photo.base64 }, crop));
      onclose();
    } catch (failure) {
      [error, busy] = [refusal(failure).message, false];
    }
  }
</script>

<Dialog title={t("portrait-crop")} width={560} {error} {onclose} onsubmit={keep}>
  <div class="row both">
    <div
      class="window"
      role="img"
      aria-label={t("portrait-crop-view")}
      style:width="{SIDE}px"
      style:height="{SIDE}px"
      onpointerdown={(event) => event.currentTarget.setPointerCapture((pointer = event).pointerId)}
      onpointermove={drag}
      onwheel={wheel}
    >
      <img
        alt=""
        draggable="false"
        src="data:image/jpeg;base64,{photo.base64}"
        style:width="{photo.width * scale}px"
        style:translate="{-crop.x * scale}px {-crop.y * scale}px"
      />
    </div>
    <div class="stack grow">
      <p class="muted">{t("portrait-crop-hint")}</p>
      <label class="field">
        <span>{t("portrait-zoom")}</span>
        <input type="range" min="1" max={MOST_ZOOM} step="0.1" bind:value={framing.zoom} />
      </label>
      <label class="field">
        <span>{t("portrait-across")}</span>
        <input type="range" min="0" max="1" step="0.02" bind:value={framing.across} />
      </label>
      <label class="field">
        <span>{t("portrait-down")}</span>
        <input type="range" min="0" max="1" step="0.02" bind:value={framing.down} />
      </label>
    </div>
  </div>
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary" aria-busy={busy}>{t(busy ? "portrait-reading" : "portrait-keep")}</button>
  {/snippet}
</Dialog>

<style>
  .both {
    gap: 20px;
    align-items: start;
  }
  .window {
    position: relative;
    flex: none;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: move;
    touch-action: none;
  }
  .window::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 100px rgb(24 18 8 / 0.6);
  }
  img {
    max-width: none;
    user-select: none;
  }
  @media (max-width: 900px) {
    .both {
      flex-direction: column;
      align-items: stretch;
      gap: 8px;
    }
    .window {
      align-self: center;
    }
    .stack {
      gap: 0;
    }
  }
</style>
