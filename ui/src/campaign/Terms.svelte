<script lang="ts">
  import Bin from "@lucide/svelte/icons/trash-2";
  import SavedText from "../builder/SavedText.svelte";
  import { api, type CampaignTerms, type Contest } from "../lib/api";
  import { nav } from "../lib/nav.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { Season } from "./season.svelte";
  import ContestFields from "./contest/ContestFields.svelte";
  import FormatFields from "./contest/FormatFields.svelte";
  import { countsPoints, USUAL_POINTS } from "./contest/terms";
  import TermsFields from "./TermsFields.svelte";
  import { session } from "../lib/session.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const saved = $derived(JSON.stringify({ terms: view.terms, contest: view.contest.terms }));
  const typed = $derived.by(() => {
    const edited = $state(JSON.parse(saved) as { terms: CampaignTerms; contest: Contest });
    return edited;
  });
  const tournament = $derived(view.contest.terms.tournament);

  function count(on: boolean) {
    [typed.contest.points, typed.contest.ties] = [on ? USUAL_POINTS : null, null];
  }

  async function rename(name: string) {
    await attempt(api.rename_campaign(view.id, name));
    await season.reload();
  }

  async function apply(event: SubmitEvent) {
    event.preventDefault();
    const done = await attempt(
      season.record(() => api.set_contest_terms(view.id, typed.terms, typed.contest)),
    );
    if (done) season.tell(done);
  }

  async function remove() {
    const { id, name } = view;
    if ((await attempt(api.delete_campaign(id))) === undefined) return;
    const run = () => attempt(api.restore_campaign(id));
    announce(t("library-was-deleted", { name }), { label: t("library-restore"), run });
    nav.go({ screen: "campaigns" });
  }
</script>

<div class="columns">
  <div class="stack">
    <form class="panel stack" onsubmit={apply}>
      <h2 class="rubric">{t("season-tab-terms")}</h2>
      <fieldset class="stack" disabled={!session.organises}>
        {#if tournament}
          <FormatFields
            season={view.season}
            bind:terms={typed.terms}
            bind:contest={typed.contest}
            fixed={view.standings.length > 0}
          />
        {:else}
          <TermsFields season={view.season} bind:terms={typed.terms} />
          <label class="check">
            <input type="checkbox" bind:checked={() => countsPoints(typed.contest), count} />{t(
              "contest-league",
            )}
          </label>
        {/if}
        {#if countsPoints(typed.contest)}<ContestFields bind:contest={typed.contest} />{/if}
      </fieldset>
      {#if session.organises}<p class="muted small">
          {t(tournament ? "contest-terms-hint" : "season-terms-hint")}
        </p>
        <div class="row"><button class="btn primary">{t("builder-apply")}</button></div>{/if}
    </form>
    {#if session.organises}
      <div class="panel row name">
        <label class="field grow">
          <span>{t("field-name")}</span><SavedText
            required
            value={view.name}
            draft="name/{view.id}"
            onsave={rename}
          />
        </label>
        <button class="btn danger" onclick={remove}><Bin />{t("delete")}</button>
      </div>{/if}
  </div>
  <section class="panel stack">
    <h2 class="rubric">{t("season-rulings")}</h2>
    <ul class="stack">
      {#each [...view.contest.explained, ...(tournament ? [] : view.season.rulings)] as ruling (ruling)}<li>
          {ruling}
        </li>{/each}
    </ul>
  </section>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 12px;
  }
  .name {
    align-items: end;
  }
  ul {
    gap: 6px;
    padding-left: 18px;
  }
  @media (max-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
