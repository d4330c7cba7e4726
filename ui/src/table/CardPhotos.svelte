<!-- @component The photos of a fighter's official cards, and the way to take them. -->
<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import CardPhoto from "../catalog/CardPhoto.svelte";
  import PhotoViewer from "../catalog/PhotoViewer.svelte";
  import { api, type BattleCard, type CardRef } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { any } from "../lib/news.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { untrack } from "svelte";

  let { game, cards }: { game: string; cards: BattleCard[] } = $props();
  // A fighter keeps his cards for the whole game, so a tap does not ask for their photos again.
  const asked = untrack(() => [game, cards.map(({ card }) => card)] satisfies [string, CardRef[]]);
  const thumbnails = load(() => api.card_thumbnails(...asked), any("portraits"));
  let enlarged = $state.raw<{ title: string; base64: string }>();
  let editing = $state<number>();

  async function enlarge({ card, name }: BattleCard) {
    const photo = await attempt(api.card_photo(game, card));
    if (photo) enlarged = { title: name, base64: photo.base64 };
  }

  function close() {
    editing = undefined;
    thumbnails.reload();
  }
</script>

<div class="row wrap">
  {#each cards as card, at (at)}
    {const thumbnail = $derived(thumbnails.value?.[at])}
    {#if thumbnail}
      <button class="photo" title={card.name} onclick={() => enlarge(card)}>
        <img
          alt={t("card-photo-enlarge-of", { name: card.name })}
          src="data:image/jpeg;base64,{thumbnail.base64}"
        />
      </button>
    {/if}
  {/each}
  <button class="btn quiet" onclick={() => (editing = 0)}><Camera />{t("card-photos")}</button>
</div>

{#if enlarged}<PhotoViewer {...enlarged} onclose={() => (enlarged = undefined)} />{/if}
{#if editing !== undefined}
  {const card = $derived(cards[editing]?.card)}
  <Dialog title={t("card-photos")} onclose={close}>
    <Chips
      label={t("card-photos-card")}
      options={cards.map(({ name }, id) => ({ id, label: name }))}
      bind:value={editing}
    />
    <div class="edited">
      {#if card}<CardPhoto {game} {...card} editable />{/if}
    </div>
  </Dialog>
{/if}

<style>
  .photo {
    cursor: zoom-in;
  }
  img {
    display: block;
    max-width: 200px;
    height: 120px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    object-fit: contain;
  }
  .edited {
    --photo-height: 42vh;
  }
</style>
