<script lang="ts">
  import Export from "@lucide/svelte/icons/file-output";
  import Pen from "@lucide/svelte/icons/notebook-pen";
  import Printer from "@lucide/svelte/icons/printer";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Table from "@lucide/svelte/icons/dices";
  import { saveAs } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import GameIcon from "../lib/GameIcon.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { historyKey } from "../lib/shortcuts";
  import Tabs from "../lib/Tabs.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import Charts from "./Charts.svelte";
  import OwnTable from "./contest/OwnTable.svelte";
  import Projector from "./contest/Projector.svelte";
  import Registration from "./contest/Registration.svelte";
  import Rounds from "./contest/Rounds.svelte";
  import Fallen from "./Fallen.svelte";
  import Ledger from "./Ledger.svelte";
  import KeptReports from "./report/KeptReports.svelte";
  import Report from "./report/Report.svelte";
  import type { Season } from "./season.svelte";
  import Standings from "./Standings.svelte";
  import StoryDialog from "./StoryDialog.svelte";
  import Terms from "./Terms.svelte";
  import Waiting from "./Waiting.svelte";
  import Warband from "./warband/Warband.svelte";
  import { session } from "../lib/session.svelte";
  import AtTheClub from "../club/AtTheClub.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const PANELS = {
    standings: Standings,
    rounds: Rounds,
    entries: Registration,
    warband: Warband,
    ledger: Ledger,
    charts: Charts,
    dead: Fallen,
    terms: Terms,
  };
  const tournament = $derived(view.contest.terms.tournament);
  const tabs = $derived(
    season.tabs.map((id) => ({
      id,
      label: t(tournament && id === "warband" ? "season-tab-lists" : `season-tab-${id}`),
    })),
  );
  const Panel = $derived(PANELS[season.tabs.includes(season.tab) ? season.tab : "standings"]);
  /** On a phone, his table's own buttons stand in for the campaign's. */
  const seated = $derived(season.ownTables.length > 0);
  const playable = $derived(view.standings.length > 1 && view.standings.some(({ acts }) => acts));

  /** What had the focus may have gone with the last action: Tab then goes on from the title. */
  function keepFocus(title: HTMLElement) {
    void view;
    if (document.activeElement === document.body) title.focus({ preventScroll: true });
  }

  function shortcut(event: KeyboardEvent) {
    const step = historyKey(event);
    if (!step || season.reporting || !view[step]) return;
    event.preventDefault();
    void season.act(step);
  }
</script>

<svelte:window onkeydown={shortcut} />

<div class="campaign" data-game={view.season.game}>
  {#if season.reporting}
    {#key season.reporting}<Report {season} reporting={season.reporting} />{/key}
  {:else}
    <div class="page">
      <div class="row head">
        <GameIcon game={view.season.game} size={42} />
        <div class="grow">
          <h1 class="clip" tabindex="-1" {@attach keepFocus}>{view.name}</h1>
          <p class="muted small clip">
            {view.season.name} · {t("season-size", { warbands: view.standings.length, games: view.games })}
          </p>
        </div>
        {#if session.organises}<IconButton
            icon={Undo}
            label={t("undo")}
            title={view.undo ? t("season-undo", { what: view.undo }) : t("undo")}
            disabled={!view.undo}
            onclick={() => season.act("undo")}
          />
          <IconButton
            icon={Redo}
            label={t("redo")}
            title={view.redo ? t("season-redo", { what: view.redo }) : t("redo")}
            disabled={!view.redo}
            onclick={() => season.act("redo")}
          />{/if}
        {#if session.role !== "onlooker"}
          <IconButton
            icon={Printer}
            label={t("season-print")}
            onclick={() => nav.go({ screen: "print", campaign: view.id })}
          />
          {#if session.isOwner}<button
              class="btn"
              title={t("season-export-hint")}
              onclick={() => saving(saveAs("export_campaign", view.id))}
            >
              <Export />{t("season-export")}
            </button>{/if}
          {#if !tournament || (session.organises && view.contest.locked)}<div
              class={["row games", { "wide-only": !playable || seated || season.tab !== "standings" }]}
            >
              <button
                class="btn"
                disabled={!playable}
                onclick={() => nav.go({ screen: "table", campaign: view.id })}
              >
                <Table />{t("season-play")}
              </button>
              <button class="btn primary" disabled={!playable} onclick={() => (season.reporting = {})}>
                <Pen />{t("season-report")}
              </button>
            </div>{/if}{/if}
      </div>
      <OwnTable {season} />
      <AtTheClub {season} />
      <KeptReports {season} />
      <Waiting {season} />
      <div class="stack">
        <Tabs label={t("season-tabs")} {tabs} bind:value={season.tab}><Panel {season} /></Tabs>
      </div>
    </div>
  {/if}
  {#if season.telling}<StoryDialog {season} subject={season.telling} />{/if}
  {#if season.projecting}<Projector {season} />{/if}
  {#if season.doubt}
    {const { message, answer } = $derived(season.doubt)}
    <Dialog title={t("season-doubt")} onclose={() => season.doubt?.answer(false)}>
      <p>{message}</p>
      {#snippet buttons()}
        <button type="button" class="btn" onclick={() => answer(false)}>{t("cancel")}</button>
        <button type="button" class="btn primary" onclick={() => answer(true)}>{t("season-force")}</button>
      {/snippet}
    </Dialog>
  {/if}
</div>

<style>
  .campaign {
    height: 100%;
  }
  .page {
    position: relative;
    gap: 12px;
    padding-top: 16px;
  }
  h1 {
    font-size: 25px;
  }
  @media (max-width: 900px) {
    .page {
      padding-top: 8px;
    }
    .head {
      flex-wrap: wrap;
    }
    h1 {
      font-size: 22px;
    }
    .games {
      flex-basis: 100%;
    }
    .games > * {
      flex: 1 1 auto;
    }
  }
</style>
