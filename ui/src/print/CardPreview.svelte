<!-- @component The selected fighter's card, as it prints. A photo dropped on the builder becomes his. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Editor } from "../builder/editor.svelte";
  import { api, upload } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import CropDialog from "./CropDialog.svelte";
  import Drawn from "./Drawn.svelte";
  import { cropping, shrunk } from "./photos.svelte";

  let { editor }: { editor: Editor } = $props();
  const card = load(() => {
    void editor.rested;
    return untrack(() => editor.fighter && api.card_preview(editor.view.id, editor.fighter.id));
  });
  const sides = $derived(card.value?.pages ?? []);
  let turned = $state({ fighter: "", side: 0 });
  const side = $derived(
    turned.fighter === editor.fighter?.id && turned.side < sides.length ? turned.side : 0,
  );

  async function drop(event: DragEvent) {
    const [file, fighter] = [event.dataTransfer?.files[0], editor.fighter];
    if (!file || !fighter || !(file.type.startsWith("image/") || /\.(jpe?g|png|webp|heic)$/i.test(file.name)))
      return;
    event.preventDefault();
    const read = await attempt(upload(await shrunk(file)));
    if (read) await cropping.open(editor.view.id, fighter.id, read);
  }
</script>

<svelte:document ondrop={drop} />

<div class="preview">
  {#if sides[side]}
    <Drawn svg={sides[side]} label={t("print-card-of", { name: editor.fighter?.name ?? "" })} />
  {:else}
    <div class="room muted small">{card.error ?? ""}</div>
  {/if}
  {#if sides.length > 1}
    <button
      class="btn small turn"
      aria-label={t("print-turn", { side: side + 1, sides: sides.length })}
      title={t("print-turn", { side: side + 1, sides: sides.length })}
      onclick={() => (turned = { fighter: editor.fighter?.id ?? "", side: (side + 1) % sides.length })}
    >
      {side + 1}/{sides.length} ›
    </button>
  {/if}
</div>
<p class="small unsure" role="status">
  {cropping.reading ? t("portrait-reading") : (card.value?.warning ?? "")}
</p>

{#each cropping.current?.warband === editor.view.id ? [cropping.current] : [] as current (current)}
  <CropDialog
    name={current.name}
    photo={current.photo}
    ondone={(portrait) => editor.set(current.fighter, { portrait })}
    onclose={() => (cropping.current = undefined)}
  />
{/each}

<style>
  .preview {
    position: relative;
    border-radius: 4.5% / 3.2%;
  }
  .room {
    aspect-ratio: 63 / 88;
  }
  .turn {
    position: absolute;
    right: -4px;
    bottom: -4px;
    z-index: 1;
  }
  @media (max-width: 900px) {
    .turn {
      position: static;
      width: 100%;
      margin-top: 4px;
    }
  }
</style>
