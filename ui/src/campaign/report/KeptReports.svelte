<!-- @component The reports that wait to be finished. -->
<script lang="ts">
  import { drafts } from "../../lib/drafts.svelte";
  import { announce } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import { amending, type Reporting, type Season } from "../season.svelte";
  import { keptReports, reportKey, type KeptReport } from "./kept";
  import { session } from "../../lib/session.svelte";

  let { season }: { season: Season } = $props();

  function sides({ report }: KeptReport): string {
    const playing = season.view.standings.filter(({ id }) => report.warbands?.includes(id));
    return playing.map(({ name }) => name).join(" · ");
  }

  /** What it is now about; nothing, if the opponent's report of that game is recorded or waits. */
  function subjectOf({ subject }: KeptReport): Reporting | undefined {
    const [{ id }, { reports = [], games = [] }] = [season.view, season.club ?? {}];
    if (subject.amends)
      return reports.map(amending).find((own) => reportKey(id, own) === reportKey(id, subject));
    return session.organises || !subject.table || games.some((game) => game.id === subject.table)
      ? { ...subject }
      : undefined;
  }

  function discard(key: string, kept: KeptReport) {
    drafts.drop(key);
    announce(t("season-dropped"), { label: t("undo"), run: () => drafts.set(key, kept) });
  }
</script>

{#each keptReports(season.view.id) as kept (reportKey(season.view.id, kept.subject))}
  {const about = $derived(kept.subject.correcting ? "correction" : kept.subject.table ? "table" : "new")}
  {const subject = $derived(subjectOf(kept))}
  <div class="notice unsure row wrap">
    <p class="grow">
      <b>{subject ? t("season-unfinished", { about }) : t("club-draft-overtaken")}</b>
      {sides(kept)}
    </p>
    {#if subject}<button class="btn small" onclick={() => (season.reporting = subject)}>
        {t("season-resume")}
      </button>{/if}
    <button class="btn small" onclick={() => discard(reportKey(season.view.id, kept.subject), kept)}>
      {t("season-drop-report")}
    </button>
  </div>
{/each}

<style>
  @media (max-width: 900px) {
    p {
      flex-basis: 100%;
    }
  }
</style>
