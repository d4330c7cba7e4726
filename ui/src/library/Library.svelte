<script lang="ts">
  import Bin from "@lucide/svelte/icons/trash-2";
  import { routeOf } from "../lib/address";
  import { api, type GameView } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { load } from "../lib/load.svelte";
  import { any } from "../lib/news.svelte";
  import { nav } from "../lib/nav.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { session } from "../lib/session.svelte";
  import { arrows, isTyping } from "../lib/shortcuts";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ImportButton from "../sharing/ImportButton.svelte";
  import GameTiles from "./GameTiles.svelte";
  import LabelFilters from "./LabelFilters.svelte";
  import NewWarband from "./NewWarband.svelte";
  import { Selection } from "./selection.svelte";
  import SelectionBar from "./SelectionBar.svelte";
  import WarbandCard from "./WarbandCard.svelte";

  const PAGE = 24;
  let text = $state("");
  let game = $state<string | null>(null);
  let deleted = $state(false);
  let most = $state(PAGE);
  let starting = $state.raw<GameView>();
  // The address keeps these two, so that Back from a warband finds them as they were.
  const start = routeOf(location.hash);
  let tags = $state.raw((start.screen === "library" && start.tags?.split(",").filter(Boolean)) || []);
  let player = $state((start.screen === "library" && start.player) || null);
  function noteFilters() {
    nav.note({ screen: "library", tags: tags.join(","), player: player ?? undefined }, true);
  }

  const filters = $derived({ text, game, deleted, tags, player });
  const library = load(() => api.library({ ...filters, most }), any("warband"));
  const selection = new Selection(() => ({ ...filters, most: 0 }));
  const selecting = $derived(selection.ids.length > 0);
  const games = $derived([
    { id: null, label: t("library-all-games") },
    ...session.games.map(({ id, name }) => ({ id, label: name })),
  ]);
  const emptiness = $derived(
    text || game || tags.length || player ? "nothing-found" : deleted ? "library-bin-empty" : "library-empty",
  );

  function pick(id: string, range: boolean) {
    selection.toggle(id, range ? library.value?.warbands.map((own) => own.id) : undefined);
  }

  function switchBin() {
    selection.clear();
    deleted = !deleted;
  }

  function onkeydown(event: KeyboardEvent) {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "a" && !isTyping(event)) {
      event.preventDefault();
      void attempt(selection.all());
    }
  }
</script>

<svelte:window {onkeydown} />

<div class="screen">
  <!-- It is drawn below, but comes first for the keyboard, which would have every card to cross. -->
  {#if selecting}<SelectionBar {selection} matching={library.value?.count ?? 0} {deleted} />{/if}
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
        <button class="btn quiet" aria-pressed={deleted} onclick={switchBin}>
          <Bin />{t("library-bin")}
        </button>
      </div>
      <LabelFilters
        {deleted}
        bind:tags={() => tags, (chosen) => ((tags = chosen), noteFilters())}
        bind:player={() => player, (chosen) => ((player = chosen), noteFilters())}
      />
      {#if library.error}
        <p class="notice bad" role="alert">{library.error}</p>
      {:else if library.value?.count === 0}
        <p class="muted nothing">{t(emptiness)}</p>
      {:else if library.value}
        <ul class="plain" {@attach arrows(".tick input")}>
          {#each library.value.warbands as warband (warband.id)}<WarbandCard
              {warband}
              {deleted}
              {selecting}
              picked={selection.has(warband.id)}
              onpick={(range) => pick(warband.id, range)}
            />{/each}
        </ul>
        {#if library.value.count > most}
          <button class="btn more" onclick={() => (most *= 2)}>
            {t("library-more", { count: library.value.count - most })}
          </button>
        {/if}
      {/if}
    </section>
  </div>
</div>

{#if starting}<NewWarband game={starting} onclose={() => (starting = undefined)} />{/if}

<style>
  .screen {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
  }
  .page {
    position: relative;
    flex: 1;
    min-height: 0;
  }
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
