<!-- @component One warband between games, or as it stood after one. -->
<script lang="ts">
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

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const id = $derived((view.standings.find((own) => own.id === season.warband) ?? view.standings[0])?.id);
  const loaded = load(() =>
    id === undefined ? undefined : api.campaign_warband(view.id, id, season.after, season.fighter ?? null),
  );
  const warband = $derived(loaded.value);
  const counter = $derived(new Counter(season));
  const games = $derived(warband?.games ?? []);
</script>

{#if id === undefined}
  <Empty
    icon={Users}
    title={t("season-no-warband")}
    text={t("season-join-hint", { purse: view.terms.purse })}
  />
{:else}
  <div class="row">
    <select
      class="serif name"
      aria-label={t("season-warband")}
      bind:value={() => id, (next) => season.show(next ?? id)}
    >
      {#each view.standings.toSorted((a, b) => a.name.localeCompare(b.name)) as own (own.id)}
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
    <span class="grow"></span>
    {#if season.after}
      <button class="btn" onclick={() => (season.after = null)}>{t("season-back-to-today")}</button>
    {:else}
      <button class="btn" onclick={() => nav.go({ screen: "print", campaign: view.id, warband: id })}>
        <Printer />{t("season-print-cards")}
      </button>
    {/if}
  </div>
  {#if loaded.error}
    <p class="notice bad" role="alert">{loaded.error}</p>
  {:else if warband}
    <Summary {counter} {warband} />
    <div class="columns">
      <div class="stack">
        <Members {counter} {warband} />
        {#if warband.stash.length}
          <section class="panel stack">
            <h2 class="rubric">{t("season-stash")}</h2>
            <GearList {counter} {warband} holder={null} gear={warband.stash} />
          </section>
        {/if}
        {#if view.season.posts.length || counter.actions("warband").length > 1}<Posts
            {counter}
            {warband}
          />{/if}
        <Account {season} {warband} />
      </div>
      <MemberPane {counter} {warband} />
    </div>
    <Dialogs {counter} {warband} />
  {/if}
{/if}

<style>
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
</style>
