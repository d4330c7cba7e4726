<!-- @component What waits in a campaign of the club: games at the Table, and reports to confirm. -->
<script lang="ts">
  import Parts from "../campaign/Parts.svelte";
  import { amending, type Season } from "../campaign/season.svelte";
  import { api, type ProposedReport } from "../lib/api";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { season }: { season: Season } = $props();
  const id = $derived(season.view.id);

  async function play(game: string, agree: boolean) {
    if (!agree || (await attempt(api.table_agree(game))) !== undefined) nav.go({ screen: "table", id: game });
  }

  async function change(call: Promise<unknown>) {
    await attempt(call);
    await season.reload();
  }

  async function confirm(proposal: ProposedReport) {
    const done = await attempt(season.record(() => api.confirm_report(id, proposal.id)));
    if (done) announce(done.title);
  }

  function linesOf(preview: ProposedReport["preview"]): string[] {
    return (preview?.parts ?? []).flatMap(({ name, lines, fighters }) => [
      ...lines.map((line) => `${name} · ${line}`),
      ...fighters.flatMap((own) => own.lines.map((line) => `${own.name} ${line}`)),
    ]);
  }
</script>

{#each season.club?.reports ?? [] as proposal (proposal.id)}
  {const { by, declined, may_confirm, preview, earlier, trouble, report } = $derived(proposal)}
  <section class="notice unsure stack" aria-label={preview?.title ?? by}>
    <div>
      <p><b>{preview?.title}</b></p>
      <p class="small">
        {t(
          declined
            ? "club-report-declined"
            : !may_confirm
              ? "club-report-sent"
              : earlier
                ? "club-report-amended"
                : "club-report-yours",
          {
            name: by,
          },
        )}
      </p>
    </div>
    {#if trouble}<p class="bad">{trouble}</p>{/if}
    {#if preview && !declined}
      {#if earlier}
        {const [was, now] = $derived([linesOf(earlier), linesOf(preview)])}
        <ul class="plain small">
          {#each was.filter((line) => !now.includes(line)) as line, at (at)}<li><del>{line}</del></li>{/each}
          {#each now.filter((line) => !was.includes(line)) as line, at (at)}<li><b>{line}</b></li>{/each}
        </ul>{/if}
      {#each preview.notes as note, at (at)}<p class="small unsure">{note}</p>{/each}
      <details open={may_confirm && !session.organises}>
        <summary>{t("season-consequences")}</summary>
        {#if report.notes}<p><i>{report.notes}</i></p>{/if}

        <Parts parts={preview.parts} />
      </details>
    {/if}
    <div class="row wrap">
      {#if may_confirm && preview && !declined}<button class="btn primary" onclick={() => confirm(proposal)}>
          {t("club-confirm")}
        </button>{/if}
      {#if !session.organises}<button class="btn" onclick={() => (season.reporting = amending(proposal))}>
          {t("club-amend")}
        </button>{/if}
      <button class="btn" onclick={() => change(api.decline_report(id, proposal.id))}>
        {t(declined ? "club-drop-game" : may_confirm ? "club-decline" : "club-take-back")}
      </button>
    </div>
  </section>
{/each}
{#each season.club?.games ?? [] as { id: game, names, agreed, may_agree } (game)}
  <div class={["notice row wrap", { unsure: may_agree }]}>
    <p class="grow">
      <b>{names.join(" · ")}</b>
      <span class="small">
        {t(agreed ? "club-game-on" : may_agree ? "club-game-asked" : "club-game-waits")}
      </span>
    </p>
    <button class={["btn small", { primary: may_agree }]} onclick={() => play(game, may_agree)}>
      {t(may_agree ? "club-agree" : "open")}
    </button>
    {#if !agreed}<button class="btn small" onclick={() => change(api.table_delete(game))}>
        {t(may_agree ? "club-decline" : "cancel")}
      </button>{/if}
  </div>
{/each}

<style>
  section {
    gap: 6px;
  }
  p {
    overflow-wrap: anywhere;
  }
  .grow {
    flex-basis: 180px;
  }
</style>
