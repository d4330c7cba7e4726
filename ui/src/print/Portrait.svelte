<!-- @component Gives the selected fighter a photo, or takes it away. -->
<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import type { Draft } from "../builder/draft.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { t } from "../lib/words";
  import { cropping } from "./photos.svelte";
  import Thumbnail from "./Thumbnail.svelte";

  let { draft }: { draft: Draft } = $props();
</script>

{#if draft.fighter}
  {const fighter = $derived(draft.fighter)}
  <div class="row">
    <Thumbnail key={fighter.portrait} size={72} />
    <div class="stack grow">
      <div class="row wrap">
        <FileButton
          accept="image/jpeg,image/png,image/webp"
          onfile={(file) => cropping.open(draft.view.id, fighter.id, file)}
        >
          <Camera />{t(fighter.portrait ? "portrait-change" : "portrait-add")}
        </FileButton>
        {#if fighter.portrait}
          <button class="btn quiet" onclick={() => draft.set(fighter.id, { portrait: null })}>
            {t("portrait-remove")}
          </button>
        {/if}
      </div>
      <p class="muted small">{t("portrait-hint")}</p>
    </div>
  </div>
{/if}
