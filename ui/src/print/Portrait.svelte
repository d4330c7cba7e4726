<!-- @component Gives the selected fighter a photo, or takes it away. -->
<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import type { Editor } from "../builder/editor.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { t } from "../lib/words";
  import { cropping, shrunk } from "./photos.svelte";
  import Thumbnail from "./Thumbnail.svelte";
  import { narrow } from "../lib/narrow";
  import { session } from "../lib/session.svelte";

  let { editor }: { editor: Editor } = $props();
</script>

{#if editor.fighter}
  {const fighter = $derived(editor.fighter)}
  <div class="row">
    <Thumbnail key={fighter.portrait} size={72} />
    <div class="stack grow">
      <div class="row wrap">
        <FileButton
          accept={session.isOwner ? "image/jpeg,image/png,image/webp" : "image/*"}
          prepare={shrunk}
          onfile={(file) => cropping.open(editor.view.id, fighter.id, file)}
        >
          <Camera />{t(fighter.portrait ? "portrait-change" : "portrait-add")}
        </FileButton>
        {#if fighter.portrait}
          <button class="btn quiet" onclick={() => editor.set(fighter.id, { portrait: null })}>
            {t("portrait-remove")}
          </button>
        {/if}
      </div>
      <p class="muted small">{t(narrow.current ? "portrait-hint-phone" : "portrait-hint")}</p>
    </div>
  </div>
{/if}
