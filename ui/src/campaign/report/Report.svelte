<!-- @component The report of one game: the form on the left, and every consequence on the right. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import {
    api,
    refusal,
    type CampaignAction,
    type CampaignPreview,
    type GameReport,
    type ReportForm,
  } from "../../lib/api";
  import Chips from "../../lib/Chips.svelte";
  import { drafts } from "../../lib/drafts.svelte";
  import { load } from "../../lib/load.svelte";
  import { announce } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import Parts from "../Parts.svelte";
  import type { Reporting, Season } from "../season.svelte";
  import { reportKey, withTyped, type KeptReport } from "./kept";
  import { refitted, reportOf, sheetOf, type Form } from "./sheet";
  import Scores from "./Scores.svelte";
  import SideForm from "./SideForm.svelte";
  import { slipIn } from "./slips";
  import Underdog from "./Underdog.svelte";
  import { session } from "../../lib/session.svelte";
  import HiddenSides from "./HiddenSides.svelte";

  let { season, reporting: opened }: { season: Season; reporting: Reporting } = $props();
  // It belongs to the season, and outlives this screen.
  const reporting = untrack(() => opened);
  const { correcting } = reporting;
  const id = untrack(() => season.view.id);

  const key = reportKey(id, reporting);

  function untouched(form: Form, report?: GameReport | null) {
    const sheet = sheetOf(form, report ?? reporting.given);
    return reporting.pair ? { ...sheet, warbands: [...reporting.pair] } : sheet;
  }

  /** The form as it opens, with what was typed in it before. The Table may have noted more since. */
  function resumed(loaded: ReportForm) {
    const { report } = loaded;
    const fresh = untouched(loaded, report);
    const kept = drafts.get<KeptReport>(key);
    const own = season.view.standings.find((one) => one.own)?.id;
    if (!fresh.warbands.length && own && !session.organises) fresh.warbands = [own];
    if (!kept) return fresh;
    const typed = { ...sheetOf(loaded, kept.report), ...(kept.decided ? {} : { winner: undefined }) };
    return withTyped(sheetOf(loaded, report ?? kept.subject.given), typed, fresh);
  }

  const form = load(async () => {
    void season.view;
    const loaded = await api.campaign_report_form(id, correcting ?? null);
    reporting.sheet = reporting.sheet ? refitted(reporting.sheet, loaded) : resumed(loaded);
    return loaded;
  });
  const asked = $derived(form.value ?? { warbands: [], questions: [] });
  const warbands = $derived(asked.warbands);
  const sheet = $derived(form.value && reporting.sheet);
  const playing = $derived(
    sheet?.warbands.flatMap((own) => warbands.find((one) => one.id === own) ?? []) ?? [],
  );
  const hidden = $derived(playing.filter((one) => one.hidden));
  const action = $derived.by((): CampaignAction | undefined => {
    if (!sheet || playing.length < 2 || hidden.length) return undefined;
    const report = reportOf(sheet, asked);
    return correcting ? { correct: { entry: correcting, report } } : { report };
  });

  /** The last that could be worked out: a slip must not take the dice's fields away. */
  let preview = $state.raw<CampaignPreview>();
  let error = $state<string>();
  const slip = $derived(sheet && slipIn(reportOf(sheet, asked), asked));
  const checked = load(() => (action && !slip ? api.campaign_preview(id, action, false) : undefined));
  $effect(() => {
    if (!checked.loading) [preview, error] = [checked.value ?? untrack(() => preview), checked.error];
  });
  const decided = $derived(sheet?.winner === null || playing.some((one) => one.id === sheet?.winner));
  const sound = $derived(action !== undefined && decided && !slip && !checked.error);

  $effect(() => {
    if (!sheet || season.reporting !== reporting) return;
    const told = (own: typeof sheet) => ({
      report: reportOf(own, asked),
      decided: own.winner !== undefined,
    });
    const [typed, blank] = [told(sheet), told(untouched(asked, form.value?.report))];
    const touched =
      playing.length > Number(!session.organises) && JSON.stringify(typed) !== JSON.stringify(blank);
    drafts.set(key, touched ? { ...typed, subject: { ...reporting, sheet: undefined } } : undefined);
  });

  let busy = false;
  async function send(work: (action: CampaignAction) => Promise<void>) {
    if (!action || busy) return;
    busy = true;
    try {
      await work(action);
    } catch (failure) {
      error = refusal(failure).message;
    } finally {
      busy = false;
    }
  }

  async function roll(action: CampaignAction) {
    reporting.sheet = sheetOf(asked, (await api.campaign_preview(id, action, true)).report);
  }

  function drop() {
    const [own, begun] = [season, drafts.get(key) !== undefined];
    own.reporting = undefined;
    drafts.drop(key);
    if (begun)
      announce(t("season-dropped"), { label: t("season-resume"), run: () => (own.reporting ??= reporting) });
  }

  /** A player's report waits for his opponent, and the server rolls its dice. */
  async function propose() {
    if (!sheet) return;
    const own = season;
    await api.propose_report(id, reportOf(sheet, asked), reporting.table ?? null, reporting.amends ?? null);
    [own.reporting, own.tab] = [undefined, "standings"];
    drafts.drop(key);
    await own.reload();
  }

  async function record(action: CampaignAction) {
    // No die is rolled unseen, however quick the click.
    if ((await api.campaign_preview(id, action, false)).unrolled) return;
    const { table } = reporting;
    const told = sheet && reportOf(sheet, asked);
    if (!(await (table && told ? season.enterTableGame(table, told) : season.enter(action)))) return;
    season.reporting = undefined;
    drafts.drop(key);
    if (!correcting && !reporting.pair) season.tab = "standings";
  }
</script>

<div class="report" data-deep>
  <div class="form stack">
    <div class="row wrap">
      <h1 class="grow clip" tabindex="-1" {@attach (title) => title.focus()}>
        {t(correcting ? "season-correct" : "season-report-title")}
      </h1>
      {#if sheet}
        <label class="row">
          <span class="muted">{t("season-date")}</span>
          <input
            class="date"
            required
            maxlength="10"
            placeholder={t("season-date-form")}
            bind:value={sheet.date}
          />
        </label>
      {/if}
    </div>
    {#if form.error}<p class="notice bad" role="alert">{form.error}</p>{/if}
    {#if sheet && form.value}
      {#if warbands.length > 2 && !reporting.pair}
        <fieldset class="field">
          <legend>{t("season-who-played")}</legend>
          <div class="chips">
            {#each warbands.toSorted((a, b) => a.name.localeCompare(b.name)) as warband (warband.id)}
              <label class="chip">
                <input type="checkbox" value={warband.id} bind:group={sheet.warbands} />{warband.name}
              </label>
            {/each}
          </div>
        </fieldset>
      {/if}
      {#if hidden.length}<HiddenSides {season} {playing} />
      {:else if playing.length > 1}
        <Chips
          label={t("season-who-won")}
          options={[
            ...playing.map((one) => ({ id: one.id, label: one.name })),
            { id: null, label: t("season-draw") },
          ]}
          bind:value={sheet.winner}
        />
        <Scores {season} {sheet} {playing} />
        <Underdog {sheet} {playing} />
        {#each playing as warband (warband.id)}
          <SideForm {season} {sheet} {warband} {playing} form={form.value} prompts={preview?.prompts ?? []} />
        {/each}
        <label class="field">
          <span>{t("season-notes")}</span><textarea rows="2" maxlength="5000" bind:value={sheet.notes}
          ></textarea>
        </label>
      {/if}
    {/if}
  </div>

  <section class="outcome" aria-labelledby="consequences">
    <h2 id="consequences" class="rubric">{t("season-consequences")}</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="stack grow lines" role="group" aria-labelledby="consequences" tabindex="0">
      {#if !action}
        <p class="muted">{hidden.length ? "" : t("season-pick-two")}</p>
      {:else if !decided}
        <p class="muted">{t("season-pick-winner")}</p>
      {:else if preview && !slip && !checked.error}
        {#each preview.notes as note, at (at)}<p class="notice unsure small">{note}</p>{/each}
        <Parts parts={preview.parts} />
        {#if preview.reworked}<p class="notice small">
            {t("season-reworked", { count: preview.reworked })}
          </p>{/if}
      {/if}
    </div>
    {#if (slip ?? error) && action}<p class="notice bad" role="alert">{slip ?? error}</p>{/if}
    {#if sound && preview?.unrolled && !session.organises}<p class="muted small">
        {t("club-dice-on-sending", { count: preview.unrolled })}
      </p>
    {:else if sound && preview?.unrolled}
      <button class="btn" onclick={() => send(roll)}>
        <Dices />{t("season-roll", { count: preview.unrolled })}
      </button>
    {/if}
    <div class="row wrap foot">
      <button class="btn" onclick={drop}>{t("cancel")}</button>
      {#if drafts.get(key)}
        <button class="btn" onclick={() => (season.reporting = undefined)}>{t("season-finish-later")}</button>
      {/if}
      <button
        class="btn primary record"
        disabled={!sound || (session.organises && preview?.unrolled !== 0)}
        onclick={() => send(session.organises ? record : propose)}
      >
        {t(
          !session.organises ? "club-send-report" : correcting ? "season-record-correction" : "season-record",
        )}
      </button>
    </div>
  </section>
</div>

<style>
  .report {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 28vw, 440px);
    height: 100%;
  }
  .form {
    position: relative;
    padding: 14px max(16px, calc((100vw - 1420px) / 2)) 40px;
    overflow-y: auto;
  }
  h1 {
    font-size: 25px;
  }
  .date {
    width: 104px;
  }
  .outcome {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 18px 14px 14px;
    border-left: 1px solid var(--line);
    background: var(--paper);
  }
  .lines {
    min-height: 0;
    overflow-y: auto;
  }
  .record {
    flex: 1;
  }
  @media (max-width: 900px) {
    .report {
      display: flex;
      flex-direction: column;
      overflow-y: auto;
    }
    .form {
      flex: none;
      padding: 12px 8px;
      overflow: visible;
    }
    h1 {
      flex-basis: 100%;
    }
    .date {
      width: 120px;
    }
    .outcome {
      flex: 1 0 auto;
      border-left: 0;
      border-top: 1px solid var(--line);
    }
    .lines {
      flex: 1 0 auto;
      overflow: visible;
    }
    .foot > * {
      flex: 1 1 auto;
    }
    .foot > .record {
      flex-basis: 100%;
    }
  }
</style>
