<!-- @component One table of a round. An organiser types its result, and Enter records it. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Pen from "@lucide/svelte/icons/notebook-pen";
  import { untrack } from "svelte";
  import { api, refusal, type RoundTable } from "../../lib/api";
  import { drafts } from "../../lib/drafts.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { session } from "../../lib/session.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";

  interface Props {
    season: Season;
    round: number;
    table: RoundTable;
    onrecorded: () => void;
  }
  let { season, round, table, onrecorded }: Props = $props();
  const { number, seats, result } = $derived(table);
  const pair = $derived(seats.map(({ id }) => id));
  const SCORES = ["objectives", "defeated"] as const;
  const DRAW = "draw";
  type Typed = Record<(typeof SCORES)[number], (number | null)[]> & { winner: string };
  const blank = (): Typed => ({ objectives: [null, null], defeated: [null, null], winner: "" });

  const key = untrack(() => `result/${season.view.id}/${round}/${pair.join()}`);
  let typed = $state(drafts.get<Typed>(key) ?? blank());
  $effect(() =>
    drafts.set(key, result || JSON.stringify(typed) === JSON.stringify(blank()) ? undefined : typed),
  );
  /** Until the organiser says otherwise, the objectives decide. */
  const winner = $derived.by(() => {
    const [one = null, other = null] = typed.objectives;
    if (typed.winner || one === null || other === null) return typed.winner;
    return one === other ? DRAW : (pair[Number(other > one)] ?? "");
  });
  let error = $state<string>();
  let busy = false;

  async function record() {
    const scores = (own: (number | null)[]) =>
      Object.fromEntries(
        pair.flatMap((id, side) => (typeof own[side] === "number" ? [[id, own[side]]] : [])),
      );
    const { id } = season.view;
    const report = {
      round,
      warbands: pair,
      winner: winner === DRAW ? null : winner,
      objectives: scores(typed.objectives),
      defeated: scores(typed.defeated),
    };
    // No die is rolled unseen.
    if ((await api.campaign_preview(id, { report }, false)).unrolled) {
      season.reporting = { pair, given: report };
      return;
    }
    // With no revision, since other tables report meanwhile: a table takes only one result.
    const done = await season.record(() => api.campaign_act(id, null, { report }));
    if (done) season.tell(done);
    typed = blank();
    onrecorded();
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    [busy, error] = [true, undefined];
    await record().catch((failure: unknown) => (error = refusal(failure).message));
    busy = false;
  }

  function enter(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<form
  class={{ own: seats.some(({ own }) => own) }}
  aria-label={t("contest-table-number", { table: number })}
  onsubmit={submit}
>
  <b class="serif place">{number}</b>
  {#each seats as { id, name, player }, side (id)}
    <p class={["seat", { beaten: result?.winner && result.winner !== id }]}>
      <b>{player || name}</b>
      {#if side && table.rematch}<span class="tag">{t("contest-rematch")}</span>{/if}
      {#if player}<span class="small muted">{name}</span>{/if}
    </p>
  {/each}
  {#if result}
    {#each SCORES as score (score)}
      <p class="score">
        <span class="caption">{t(`contest-${score}`)}</span>{result[score].every((own) => own === null)
          ? "–"
          : result[score].map((own) => own ?? "?").join(" – ")}
      </p>
    {/each}
    <p class="good result">
      {result.winner
        ? t("contest-winner-is", {
            name: seats
              .filter(({ id }) => id === result.winner)
              .map((own) => own.player || own.name)
              .join(),
          })
        : t("season-draw")}
    </p>
    <div class="tools">
      {#if session.organises}<IconButton
          icon={Pen}
          label={t("season-correct")}
          onclick={() => (season.reporting = { correcting: result.entry })}
        />{/if}
    </div>
  {:else if session.organises}
    {#each SCORES as score (score)}
      <div class="score">
        <span class="caption">{t(`contest-${score}`)}</span>
        {#each seats as { id, name }, side (id)}
          <input
            type="number"
            min={score === "defeated" ? 0 : -9999}
            max="99999"
            aria-label={t("season-of", { what: t(`contest-${score}`), name })}
            bind:value={typed[score][side]}
          />
        {/each}
      </div>
    {/each}
    <select
      class="result"
      required
      aria-label={t("season-who-won")}
      bind:value={() => winner, (own) => (typed.winner = own)}
      onkeydown={enter}
    >
      <option value="">—</option>
      {#each seats as { id, name, player }, side (id)}<option value={id}>
          {side + 1} · {player || name}
        </option>{/each}
      <option value={DRAW}>0 · {t("season-draw")}</option>
    </select>
    <div class="tools">
      <IconButton icon={Check} type="submit" label={t("season-record")} />
      <IconButton icon={Pen} label={t("contest-full-report")} onclick={() => (season.reporting = { pair })} />
    </div>
  {:else}<p class="muted waiting">{t("contest-playing")}</p>{/if}
  {#if error && !result}<p class="notice bad" role="alert">{error}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 4px 10px;
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
  }
  .own {
    background: var(--tint);
  }
  .place {
    color: var(--accent);
    font-size: 21px;
    text-align: center;
  }
  p {
    overflow-wrap: anywhere;
  }
  .seat .small {
    display: block;
  }
  .beaten b {
    font-weight: 400;
  }
  .score,
  .tools {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .tools {
    justify-content: end;
  }
  input[type="number"] {
    flex: 1;
    width: 0;
  }
  .caption {
    display: none;
  }
  .waiting {
    grid-column: 4 / -1;
  }
  .notice {
    grid-column: 1 / -1;
  }
  @media (max-width: 900px) {
    form {
      grid-template-columns: 28px repeat(2, minmax(0, 1fr));
    }
    .score {
      flex-wrap: wrap;
      justify-content: start;
    }
    .score:nth-child(4),
    .result {
      grid-column: 2;
    }
    .caption {
      display: block;
      flex-basis: 100%;
      color: var(--muted);
      font-size: 13px;
    }
    .waiting {
      grid-column: 2 / -1;
    }
  }
</style>
