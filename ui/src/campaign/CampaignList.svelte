<script lang="ts">
  import Restore from "@lucide/svelte/icons/archive-restore";
  import Import from "@lucide/svelte/icons/file-input";
  import Plus from "@lucide/svelte/icons/plus";
  import Scroll from "@lucide/svelte/icons/scroll-text";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api } from "../lib/api";
  import Empty from "../lib/Empty.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import GameIcon from "../lib/GameIcon.svelte";
  import { load } from "../lib/load.svelte";
  import { nav } from "../lib/nav.svelte";
  import { any } from "../lib/news.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { day, t } from "../lib/words";
  import { importCampaign } from "./importing";
  import NewCampaign from "./NewCampaign.svelte";

  const campaigns = load(() => api.campaigns(), any("campaign", "club"));
  const seasons = load(() => api.seasons());
  let starting = $state(false);
  let bin = $state(false);
  const binned = $derived(campaigns.value?.some(({ deleted }) => deleted) ?? false);
  const shown = $derived(campaigns.value?.filter(({ deleted }) => deleted === (bin && binned)));

  async function restore(id: string) {
    await attempt(api.restore_campaign(id));
  }
</script>

<div class="page">
  <div class="row wrap">
    <h1 class="grow">{t("nav-campaigns")}</h1>
    {#if binned}
      <button class="btn quiet" aria-pressed={bin} onclick={() => (bin = !bin)}>
        <Bin />{t("library-bin")}
      </button>
    {/if}
    {#if session.isOwner}<FileButton onfile={importCampaign}><Import />{t("season-import")}</FileButton>{/if}
    {#if session.organises}
      <button class="btn primary" onclick={() => (starting = true)}><Plus />{t("season-new")}</button>{/if}
  </div>
  {#if campaigns.error}
    <p class="notice bad" role="alert">{campaigns.error}</p>
  {:else if shown?.length === 0}
    <Empty
      icon={Scroll}
      title={t("season-none")}
      text={t(session.organises ? "season-none-hint" : "club-no-campaign")}
    />
  {:else if shown}
    <ul class="plain">
      {#each shown as { id, name, game, warbands, games, updated_at, deleted, tournament } (id)}
        <li class="panel stack" data-game={game}>
          <div class="row">
            <GameIcon {game} size={34} />
            <div class="grow">
              <h2 class="clip">
                {#if deleted}{name}{:else}
                  <button class="open" onclick={() => nav.go({ screen: "campaigns", id })}>{name}</button>
                {/if}
              </h2>
              <p class="muted small">
                {#if tournament}<span class="tag">{t("contest-sort-tournament")}</span>{/if}
                {session.game(game)?.name} · {t("season-size", { warbands: warbands.length, games })}
              </p>
            </div>
          </div>
          <p class="small clip">{warbands.join(", ") || t("season-no-warband")}</p>
          <div class="row small foot">
            <span class="muted grow">{day(updated_at)}</span>
            {#if deleted}
              <button class="btn small" onclick={() => restore(id)}><Restore />{t("library-restore")}</button>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  {/if}
</div>

{#if starting && seasons.value}<NewCampaign seasons={seasons.value} onclose={() => (starting = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 12px;
  }
  li {
    position: relative;
    gap: 8px;
    min-width: 0;
    padding-bottom: 8px;
  }
  li:has(.open:hover) {
    border-color: var(--accent);
  }
  /* The whole card opens the campaign. */
  .open::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .open:focus-visible {
    outline: none;
  }
  li:has(.open:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .foot {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 900px) {
    h2 {
      margin-block: -10px;
    }
  }
</style>
