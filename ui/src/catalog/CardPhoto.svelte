<!-- @component The player's photo of an official card, as wide as its parent. A click enlarges it. -->
<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import Turn from "@lucide/svelte/icons/rotate-cw";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import { api, refusal, type Kind, type Upload } from "../lib/api";
  import FileButton from "../lib/FileButton.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import { shrunk } from "../print/photos.svelte";
  import PhotoViewer from "./PhotoViewer.svelte";

  interface Props {
    game: string;
    id: string;
    /** A profile, an item or a spell. An id is unique only within its kind. */
    kind?: Kind;
    /** Without it, a card that has no photo shows nothing. */
    editable?: boolean;
  }
  let { game, id, kind = "profile", editable = false }: Props = $props();

  const key = $derived(`${game} ${kind} ${id}`);
  const loaded = load(
    // It follows `key` alone, so that a letter typed in the form beside it fetches nothing.
    async () => ({ key, photo: await untrack(() => api.card_photo(game, { kind, id })) }),
    ({ topic }, own) => topic === "portraits" && !own,
  );
  /** Undefined until this card's answer is here: the last card's photo must not stand beside its form. */
  const photo = $derived(loaded.value?.key === key ? loaded.value.photo : undefined);
  let enlarged = $state(false);
  let busy = $state(false);
  // These are shown here rather than as toasts, which a dialog would put out of reach.
  let refused = $state.raw<{ key: string; message: string }>();
  let lost = $state.raw<{ key: string; message: string; base64: string }>();

  /** `loss` is the message for a change that takes the player's photo away. */
  async function change(call: Promise<unknown>, loss?: string) {
    const [at, before] = [key, photo];
    [busy, refused] = [true, undefined];
    try {
      await call;
      lost = loss && before?.own ? { key: at, message: loss, base64: before.base64 } : undefined;
    } catch (failure) {
      refused = { key: at, message: refusal(failure).message };
    }
    busy = false;
    loaded.reload();
  }

  const keep = (file: Upload, loss?: string) => change(api.set_card_photo(game, { kind, id }, file), loss);
</script>

{#if photo || (editable && ["profile", "item", "spell"].includes(kind))}
  <div class="stack" role="group" aria-label={t("card-photo")} aria-busy={busy}>
    {#if photo}
      <button type="button" class="photo" title={t("card-photo-enlarge")} onclick={() => (enlarged = true)}>
        <img alt={t("card-photo-enlarge")} src="data:image/jpeg;base64,{photo.base64}" />
      </button>
    {/if}
    {#if editable && photo !== undefined}
      <div class="row wrap tools">
        <FileButton
          accept={session.isOwner ? "image/jpeg,image/png,image/webp" : "image/*"}
          prepare={shrunk}
          onfile={(file) => keep(file, "card-photo-replaced")}
        >
          <Camera />{t(photo?.own ? "card-photo-change" : photo ? "card-photo-add-own" : "card-photo-add")}
        </FileButton>
        {#if photo?.own}
          <IconButton
            icon={Turn}
            label={t("card-photo-turn")}
            onclick={() => change(api.turn_card_photo(game, { kind, id }))}
          />
          <IconButton
            icon={Bin}
            label={t("portrait-remove")}
            onclick={() => change(api.remove_card_photo(game, { kind, id }), "card-photo-removed")}
          />
        {/if}
      </div>
      <p class="muted small" role="status">
        {#if busy}
          {t("portrait-reading")}
        {:else if lost?.key === key}
          {const { message, base64 } = $derived(lost)}
          {t(message)}
          <button type="button" class="link" onclick={() => keep({ name: "", base64 })}>{t("undo")}</button>
        {:else if !photo?.own}
          {t(photo ? "card-photo-clubs" : "card-photo-hint")}
        {/if}
      </p>
    {/if}
    {#if refused?.key === key || loaded.error}
      <p class="notice bad small" role="alert">{loaded.error ?? refused?.message}</p>
    {/if}
  </div>
{/if}
{#if enlarged && photo}
  <PhotoViewer title={t("card-photo")} base64={photo.base64} onclose={() => (enlarged = false)} />
{/if}

<style>
  .stack {
    gap: 6px;
    min-width: 0;
  }
  .photo {
    cursor: zoom-in;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: var(--photo-height, 60vh);
    margin-inline: auto;
    border-radius: var(--radius);
  }
  .tools {
    gap: 4px;
    justify-content: center;
  }
  .tools > :global(label) {
    max-width: 100%;
    white-space: normal;
  }
  .muted {
    text-align: center;
  }
</style>
