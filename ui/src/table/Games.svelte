<!-- @component The games on the table, and how to start one. -->
<script lang="ts">
  import Club from "@lucide/svelte/icons/club";
  import Dices from "@lucide/svelte/icons/dices";
  import Swords from "@lucide/svelte/icons/swords";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { api, type TableEntry } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Empty from "../lib/Empty.svelte";
  import GameIcon from "../lib/GameIcon.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { load, type Loaded } from "../lib/load.svelte";
  import { nav } from "../lib/nav.svelte";
  import { any, seldom } from "../lib/news.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { day, t } from "../lib/words";
  import NewBattle from "./NewBattle.svelte";
  import NewRace from "./NewRace.svelte";

  let { campaign }: { campaign?: string } = $props();
  const games: Loaded<TableEntry[]> = load(
    () => api.table_games(),
    seldom(any("table_game"), () => games.reload()),
  );
  let starting = $derived<"battle" | "race" | undefined>(campaign ? "battle" : undefined);
  let deleting = $state.raw<TableEntry>();
  const shelves = $derived(
    [
      { title: t("table-in-progress"), entries: games.value?.filter((game) => !game.finished) ?? [] },
      { title: t("table-finished"), entries: games.value?.filter((game) => game.finished) ?? [] },
    ].filter((shelf) => shelf.entries.length),
  );

  function standing({ finished, winner, names, round }: TableEntry): string {
    if (!finished) return t("table-round", { round });
    return winner === null ? t("table-drawn") : t("table-won-by", { name: names[winner] ?? "" });
  }

  async function remove(game: TableEntry) {
    await attempt(api.table_delete(game.id));
    deleting = undefined;
  }
</script>

<div class="page">
  <div class="row wrap">
    <h1 class="grow">{t("nav-table")}</h1>
    <button class="btn large" onclick={() => (starting = "race")}><Club />{t("table-new-race")}</button>
    <button class="btn large primary" onclick={() => (starting = "battle")}>
      <Swords />{t("table-new-battle")}
    </button>
  </div>
  {#if games.error}<p class="notice bad" role="alert">{games.error}</p>{/if}
  {#each shelves as { title, entries } (title)}
    <section class="stack">
      <h2 class="rubric">{title}</h2>
      <ul class="plain stack">
        {#each entries as entry (entry.id)}
          {const name = $derived(entry.names.join(" · "))}
          <li class="panel row" data-game={entry.game}>
            <button class="row grow" onclick={() => nav.go({ screen: "table", id: entry.id })}>
              <GameIcon game={entry.game ?? ""} size={40} />
              <span class="grow">
                <span class="serif name">{name}</span>
                <span class="muted">
                  {entry.game ? session.game(entry.game)?.name : t("table-race")} · {day(entry.updated_at)}
                </span>
              </span>
              <b>{standing(entry)}</b>
            </button>
            <IconButton icon={Trash} label={t("remove-named", { name })} onclick={() => (deleting = entry)} />
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    {#if games.value}<Empty icon={Dices} title={t("table-empty")} text={t("table-empty-text")} />{/if}
  {/each}
</div>

{#if starting === "battle"}
  <NewBattle {campaign} onclose={() => (starting = undefined)} />
{:else if starting === "race"}
  <NewRace onclose={() => (starting = undefined)} />
{/if}
{#if deleting}
  {const game = $derived(deleting)}
  <Dialog title={t("table-delete")} onclose={() => (deleting = undefined)} onsubmit={() => remove(game)}>
    <p>{t("table-delete-text", { name: game.names.join(" · ") })}</p>
    {#snippet buttons()}
      <button type="button" class="btn" onclick={() => (deleting = undefined)}>{t("cancel")}</button>
      <button class="btn danger">{t("delete")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    padding: 0 12px 0 0;
  }
  li:hover {
    border-color: var(--accent);
  }
  li > .row {
    gap: 14px;
    padding: 12px 16px;
  }
  .name {
    display: block;
    font-size: 18px;
  }
  @media (max-width: 900px) {
    h1 {
      flex-basis: 100%;
    }
    .wrap > .btn {
      flex: 1 1 auto;
    }
    li {
      padding: 0;
    }
    li > .row {
      gap: 10px;
      padding: 10px 0 10px 10px;
    }
    li b {
      max-width: 30%;
      font-size: 14px;
    }
  }
</style>
