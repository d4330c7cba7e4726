<script lang="ts">
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api, type GameView } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { load } from "../lib/load.svelte";
  import { any } from "../lib/news.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import ImportButton from "../sharing/ImportButton.svelte";
  import GameTiles from "./GameTiles.svelte";
  import NewWarband from "./NewWarband.svelte";
  import WarbandCard from "./WarbandCard.svelte";

  const PAGE = 24;
  let text = $state("");
  let game = $state<string | null>(null);
  let deleted = $state(false);
  let most = $state(PAGE);
  let starting = $state.raw<GameView>();

  const library = load(() => api.library({ text, game, deleted, most }), any("warband"));
  const games = $derived([
    { id: null, label: t("library-all-games") },
    ...session.games.map(({ id, name }) => ({ id, label: name })),
  ]);
  const emptiness = $derived(
    text || game ? "nothing-found" : deleted ? "library-bin-empty" : "library-empty",
  );
</script>

<div class="page">
  <div class="row">
    <h1 class="grow">{t("nav-library")}</h1>
    <ImportButton />
  </div>

  <section class={["stack", { later: library.value?.count !== 0 || emptiness !== "library-empty" }]}>
    <h2 class="rubric">{t("library-start")}</h2>
    <GameTiles onstart={(chosen) => (starting = chosen)} />
  </section>

  <section class="stack">
    <h2 class="rubric">{t(deleted ? "library-deleted" : "library-yours")}</h2>
    <div class="row wrap tools">
      <SearchBox label={t("library-search")} bind:value={text} />
      <div class="grow wide-only">
        <Chips label={t("library-game")} bare options={games} bind:value={game} />
      </div>
      <button class="btn quiet" aria-pressed={deleted} onclick={() => (deleted = !deleted)}>
        <Bin />{t("library-bin")}
      </button>
    </div>
    {#if library.error}
      <p class="notice bad" role="alert">{library.error}</p>
    {:else if library.value?.count === 0}
      <p class="muted nothing">{t(emptiness)}</p>
    {:else if library.value}
      <ul class="plain">
        {#each library.value.warbands as warband (warband.id)}<WarbandCard {warband} {deleted} />{/each}
      </ul>
      {#if library.value.count > most}
        <button class="btn more" onclick={() => (most *= 2)}>
          {t("library-more", { count: library.value.count - most })}
        </button>
      {/if}
    {/if}
  </section>
</div>

{#if starting}<NewWarband game={starting} onclose={() => (starting = undefined)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 12px;
  }
  .nothing {
    padding: 40px 20px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .more {
    align-self: center;
  }
  @media (max-width: 900px) {
    /* A player comes back for his own warbands, so those come first. */
    .later {
      order: 1;
    }
    .tools > :global(:first-child) {
      flex: 1 1 0;
    }
    ul {
      grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    }
    .nothing {
      padding: 16px;
    }
  }
</style>
