<!-- @component The reports that wait to be finished. -->
<script lang="ts">
  import { drafts } from "../../lib/drafts.svelte";
  import { announce } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import { keptReports, reportKey, type KeptReport } from "./kept";

  let { season }: { season: Season } = $props();

  function sides({ report }: KeptReport): string {
    const playing = season.view.standings.filter(({ id }) => report.warbands?.includes(id));
    return playing.map(({ name }) => name).join(" · ");
  }

  function discard(key: string, kept: KeptReport) {
    drafts.drop(key);
    announce(t("season-dropped"), { label: t("undo"), run: () => drafts.set(key, kept) });
  }
</script>

{#each keptReports(season.view.id) as kept (reportKey(season.view.id, kept.subject))}
  {const about = $derived(kept.subject.correcting ? "correction" : kept.subject.table ? "table" : "new")}
  <div class="notice unsure row wrap">
    <p class="grow"><b>{t("season-unfinished", { about })}</b> {sides(kept)}</p>
    <button class="btn small" onclick={() => (season.reporting = { ...kept.subject })}>
      {t("season-resume")}
    </button>
    <button class="btn small" onclick={() => discard(reportKey(season.view.id, kept.subject), kept)}>
      {t("season-drop-report")}
    </button>
  </div>
{/each}
