<!-- @component A round's tables, with its scenario and its clock. -->
<script lang="ts">
  import Swap from "@lucide/svelte/icons/arrow-left-right";
  import Screen from "@lucide/svelte/icons/presentation";
  import Printer from "@lucide/svelte/icons/printer";
  import Share from "@lucide/svelte/icons/share-2";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Timer from "@lucide/svelte/icons/timer";
  import { tick } from "svelte";
  import { saveAs, type RoundStep } from "../../lib/api";
  import Chips from "../../lib/Chips.svelte";
  import Empty from "../../lib/Empty.svelte";
  import ScenarioCard from "../../lib/ScenarioCard.svelte";
  import { session } from "../../lib/session.svelte";
  import { attempt, saving } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import Clock from "./Clock.svelte";
  import PairDialog from "./PairDialog.svelte";
  import SeatDialog from "./SeatDialog.svelte";
  import TableRow from "./TableRow.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const { rounds, terms, scenarios } = $derived(view.contest);
  const count = $derived(rounds.length);
  let number = $derived(count);
  const round = $derived(rounds[number - 1]);
  const scenario = $derived(scenarios.find(({ id }) => id === round?.scenario));
  const awaited = $derived(rounds.at(-1)?.tables.filter(({ result }) => !result).length ?? 0);
  const last = $derived(count >= (terms.rounds ?? Infinity));
  const runs = $derived(session.organises && number === count);
  const placed = $derived([...(round?.tables.flatMap(({ seats }) => seats) ?? []), round?.bye]);
  const apart = $derived(view.standings.filter(({ id }) => !placed.some((seat) => seat?.id === id)));
  const usual = $derived(terms.minutes ?? 90);
  let minutes = $derived(usual);
  let asking = $state<"pair" | "again" | "seats">();
  let panel = $state<HTMLElement>();

  const step = (own: RoundStep) => attempt(season.step(number, own));

  function startClock(event: SubmitEvent) {
    event.preventDefault();
    void step({ clock: Math.round(Date.now() / 1000) + minutes * 60 });
  }

  /** To the next table that waits, or else to the first, or else to the next round. */
  async function goOn(row: number) {
    await tick();
    const find = (selector: string) => panel?.querySelector<HTMLElement>(selector);
    (find(`.tables form:nth-of-type(${row + 1}) ~ form input`) ?? find(".tables input, .next"))?.focus();
  }
</script>

{#snippet pair()}
  <button class="btn primary next" onclick={() => (asking = "pair")}>
    <Shuffle />{t("contest-pair", { round: count + 1 })}
  </button>
{/snippet}

{#if round}
  <section class="panel stack" bind:this={panel}>
    <div class="row wrap">
      <div class="grow">
        <Chips
          bare
          label={t("season-tab-rounds")}
          options={rounds.map(({ number }) => ({
            id: number,
            label: t("contest-round-number", { round: number }),
          }))}
          bind:value={number}
        />
      </div>
      {#if session.organises}
        <button
          class="btn"
          onclick={() => saving(saveAs("story_file", view.id, { pairings: number }, "pdf"))}
        >
          <Printer />{t("story-of-pairings")}
        </button>
        <button
          class="btn wide-only"
          onclick={() => saving(saveAs("story_file", view.id, { slips: number }, "pdf"))}
        >
          <Printer />{t("story-of-slips")}
        </button>
      {/if}
      <button class="btn" onclick={() => (season.telling = { pairings: number })}>
        <Share />{t("story")}
      </button>
      <button class="btn wide-only" onclick={() => (season.projecting = "rounds")}>
        <Screen />{t("contest-project")}
      </button>
    </div>
    <div class="row wrap">
      {#if session.organises}
        <label class="row grow choice">
          <span class="muted">{t("scenario")}</span>
          <select bind:value={() => round.scenario, (id) => step({ scenario: id })}>
            <option value={null}>{t("scenario-none")}</option>
            {#if round.scenario && !scenario}<option value={round.scenario}>
                {round.scenario_name}
              </option>{/if}
            {#each scenarios as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {:else}<b class="grow serif">{round.scenario_name}</b>{/if}
      {#if round.ends && number === count && awaited}
        <Clock ends={round.ends} />
        {#if runs}<button class="btn" onclick={() => step({ clock: null })}>
            {t("contest-stop-clock")}
          </button>{/if}
      {:else if runs && awaited}
        <form class="row" onsubmit={startClock}>
          <input
            type="number"
            required
            min="1"
            max="1440"
            aria-label={t("contest-minutes")}
            bind:value={minutes}
          />
          <span class="muted">min</span>
          <button class="btn"><Timer />{t("contest-start-clock")}</button>
        </form>
      {/if}
    </div>
    {#if scenario}<details>
        <summary class="small">{t("scenario-card")}</summary>
        <ScenarioCard {scenario} pays={!terms.tournament} />
      </details>{/if}
    <div class="tables">
      <div class="heads muted small wide-only" aria-hidden="true">
        {#each ["contest-table-short", "contest-seat-one", "contest-seat-two", "contest-objectives", "contest-defeated", "season-who-won"] as key (key)}<b>
            {t(key)}
          </b>{/each}
      </div>
      {#each round.tables as table, row (`${number} ${table.seats[0].id} ${table.seats[1].id}`)}
        <TableRow {season} round={number} {table} onrecorded={() => goOn(row)} />
      {/each}
    </div>
    {#if round.bye}<p>
        <span class="tag">{t("contest-has-bye")}</span> <b>{round.bye.player || round.bye.name}</b>
        <span class="muted small">{round.bye.player && round.bye.name}</span>
      </p>{/if}
    {#if apart.length && number === count}<p class="small">
        <span class="tag">{t("contest-not-playing")}</span>
        {apart
          .map(
            ({ name, player, retired }) => (player || name) + (retired ? ` (${t("contest-retired")})` : ""),
          )
          .join(", ")}
      </p>{/if}
    {#if runs}
      <div class="row wrap">
        {#if awaited}<p class="muted small grow">
            {t("contest-awaited", { count: awaited })} <span class="wide-only">{t("contest-keys")}</span>
          </p>
        {:else if last}<button class="btn primary next" onclick={() => (season.tab = "standings")}>
            {t("contest-final")}
          </button><span class="grow"></span>
        {:else}{@render pair()}<span class="grow"></span>{/if}
        <button class="btn" onclick={() => (asking = "seats")}><Swap />{t("contest-seats")}</button>
        {#if awaited === round.tables.length}<button class="btn" onclick={() => (asking = "again")}>
            <Shuffle />{t("contest-pair-again")}
          </button>{/if}
      </div>
    {/if}
  </section>
{:else}
  <Empty
    icon={Shuffle}
    title={t("contest-no-round")}
    text={t(view.standings.length < 2 ? "season-needs-rival" : "contest-no-round-hint")}
  >
    {#if session.organises && view.standings.length > 1}{@render pair()}{/if}
  </Empty>
{/if}
{#if asking === "seats" && round}<SeatDialog {season} {round} onclose={() => (asking = undefined)} />
{:else if asking}<PairDialog {season} again={asking === "again"} onclose={() => (asking = undefined)} />{/if}

<style>
  .tables {
    --columns: 40px repeat(2, minmax(0, 1fr)) repeat(2, 140px) minmax(0, 0.9fr) 68px;
  }
  .heads {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 10px;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--edge);
  }
  .heads b:is(:nth-child(4), :nth-child(5)) {
    text-align: center;
  }
  @media (max-width: 900px) {
    .heads {
      display: none;
    }
    .choice,
    .row > div.grow,
    p.grow {
      flex-basis: 100%;
    }
  }
</style>
