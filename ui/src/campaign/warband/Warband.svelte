<!-- @component One warband between games, or as it stood after one. -->
<script lang="ts">
  import DrawButton from "../contest/DrawButton.svelte";
  import Printer from "@lucide/svelte/icons/printer";
  import Users from "@lucide/svelte/icons/users";
  import { api } from "../../lib/api";
  import Empty from "../../lib/Empty.svelte";
  import { load } from "../../lib/load.svelte";
  import { nav } from "../../lib/nav.svelte";
  import { day, t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import Account from "./Account.svelte";
  import Posts from "./Posts.svelte";
  import { Counter } from "./counter.svelte";
  import Dialogs from "./Dialogs.svelte";
  import GearList from "./GearList.svelte";
  import MemberPane from "./MemberPane.svelte";
  import Members from "./Members.svelte";
  import Summary from "./Summary.svelte";
  import { narrow } from "../../lib/narrow";
  import Back from "@lucide/svelte/icons/arrow-left";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const id = $derived(season.shown?.id);
  const loaded = load(() =>
    id === undefined ? undefined : api.campaign_warband(view.id, id, season.after, season.fighter ?? null),
  );
  const warband = $derived(loaded.value);
  const counter = $derived(new Counter(season));
  /** A phone shows the warband, or one of its fighters. */
  const alone = $derived(narrow.current && season.fighter !== undefined);
  const games = $derived(warband?.games ?? []);
</script>

{#if id === undefined}
  <Empty
    icon={Users}
    title={t(view.standings.length ? "club-no-own-warband" : "season-no-warband")}
    text={season.joinHint}
  />
{:else}
  <div class="row wrap" hidden={alone}>
    <select
      class="serif name"
      aria-label={t("season-warband")}
      bind:value={() => id, (next) => season.show(next ?? id)}
    >
      {#each view.standings
        .filter(({ seen }) => seen)
        .toSorted((a, b) => a.name.localeCompare(b.name)) as own (own.id)}
        <option value={own.id}>{own.name}</option>
      {/each}
    </select>
    <select
      class="when"
      aria-label={t("season-when")}
      bind:value={() => season.after, (after) => (season.after = after)}
    >
      <option value={null}>{t("season-today")}</option>
      {#if season.after && !games.some((game) => game.id === season.after)}
        <option value={season.after}>{t("season-back-then")}</option>
      {/if}
      {#each games.toReversed() as game, at (game.id)}
        <option value={game.id}>
          {t("season-after-game", { number: games.length - at, date: day(game.reminder), what: game.label })}
        </option>
      {/each}
    </select>
    <span class="grow wide-only"></span>
    {#if season.after}
      <button class="btn" onclick={() => (season.after = null)}>{t("season-back-to-today")}</button>
    {:else}
      <DrawButton {season} warband={id} />
      <button class="btn" onclick={() => nav.go({ screen: "print", campaign: view.id, warband: id })}>
        <Printer />{t("season-print-cards")}
      </button>
    {/if}
  </div>
  {#if loaded.error}
    <p class="notice bad" role="alert">{loaded.error}</p>
  {:else if warband}
    <div class="coloured" data-game={view.season.game} data-faction={season.shown?.faction_id}>
      {#if alone}<div class="row purse">
          <button class="btn quiet" onclick={() => (season.fighter = undefined)}>
            <Back /><span class="clip">{warband.name}</span>
          </button>
          <p>{t("season-purse")} <b class="serif">{warband.purse}</b></p>
        </div>
      {:else}<Summary {counter} {warband} />{/if}
      <div class="columns">
        <div class="stack" hidden={alone}>
          <Members {counter} {warband} />
          {#if warband.stash.length}
            <section class="panel stack">
              <h2 class="rubric">{t("season-stash")}</h2>
              <GearList {counter} {warband} holder={null} gear={warband.stash} />
            </section>
          {/if}
          {#if counter.lasts && (view.season.posts.length || counter.actions("warband").length > 1)}<Posts
              {counter}
              {warband}
            />{/if}
          {#if counter.lasts}<Account {season} {warband} />{/if}
        </div>
        {#if alone || !narrow.current}<MemberPane {counter} {warband} />{/if}
      </div>
      <Dialogs {counter} {warband} />
    </div>
  {/if}
{/if}

<style>
  .coloured {
    display: contents;
  }
  .name {
    max-width: 40%;
    font-size: 18px;
  }
  .when {
    width: 260px;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(380px, 38%, 460px);
    align-items: start;
    gap: 12px;
  }
  @media (max-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    .name {
      width: 100%;
      max-width: none;
    }
    .when {
      flex: 1;
      width: 0;
    }
    .purse {
      position: sticky;
      top: -8px;
      z-index: 2;
      justify-content: space-between;
      margin: -8px -12px;
      padding-right: 14px;
      background: var(--desk);
      white-space: nowrap;
    }
    .purse .btn {
      flex: 0 1 auto;
    }
    .purse b {
      color: var(--accent);
      font-size: 21px;
      font-variant-numeric: lining-nums;
    }
  }
</style>
