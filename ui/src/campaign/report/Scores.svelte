<!-- @component A report's scenario, each warband's score, and who was allied with whom. -->
<script lang="ts">
  import type { FormWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import type { Sheet } from "./sheet";

  let { season, sheet, playing }: { season: Season; sheet: Sheet; playing: FormWarband[] } = $props();
  const { scenarios, rounds, ties } = $derived(season.view.contest);
  const round = $derived(
    rounds.findLast(({ tables }) =>
      tables.some(({ seats, result }) => !result && seats.every(({ id }) => sheet.warbands.includes(id))),
    ),
  );
  let follows = false;
  const scored = $derived(ties !== null || sheet.scenario !== null || round !== undefined);
  /** Between two, the one with more objectives; `null` for a draw. */
  const ahead = $derived.by(() => {
    const [one, other, third] = playing.map(({ id }) => sheet.sides[id]?.objectives ?? NaN);
    if (third !== undefined || one === undefined || other === undefined || isNaN(one + other))
      return undefined;
    return one === other ? null : playing[Number(other > one)]?.id;
  });

  /** A winner that the objectives agreed with follows them; one chosen against them stays. */
  function score(side: Sheet["sides"][string], objectives: number | null) {
    if (ahead !== undefined || sheet.winner === undefined)
      follows = sheet.winner === undefined || sheet.winner === ahead;
    side.objectives = objectives;
    if (follows && ahead !== undefined) sheet.winner = ahead;
  }
</script>

<label class="row">
  <span class="muted">{t("scenario")}</span>
  <select bind:value={sheet.scenario}>
    <option value={null}>
      {round?.scenario_name
        ? t("contest-scenario-of-round", { name: round.scenario_name })
        : t("scenario-none")}
    </option>
    {#if sheet.scenario && !scenarios.some(({ id }) => id === sheet.scenario)}<option value={sheet.scenario}>
        {sheet.scenario}
      </option>{/if}
    {#each scenarios as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
{#each scored || playing.length > 2 ? playing : [] as { id, name } (id)}
  {const side = $derived(sheet.sides[id])}
  {const of = (key: string) => t("season-of", { what: t(key), name })}
  {#if side}
    <div class="row wrap">
      <b class="clip name">{name}</b>
      {#if scored}<label class="row">
          <span class="muted small">{t("contest-objectives")}</span>
          <input
            type="number"
            min="-9999"
            max="99999"
            aria-label={of("contest-objectives")}
            bind:value={() => side.objectives, (own) => score(side, own)}
          />
        </label>{/if}
      {#if ties}<label class="row">
          <span class="muted small">{t("contest-defeated")}</span>
          <input
            type="number"
            min="0"
            max="99999"
            placeholder={t("contest-counted")}
            aria-label={of("contest-defeated")}
            bind:value={side.defeated}
          />
        </label>{/if}
      {#if playing.length > 2}<select aria-label={of("season-ally")} bind:value={side.ally}>
          <option value={null}>{t("season-no-ally")}</option>
          {#each playing.filter((own) => own.id !== id) as own (own.id)}<option value={own.id}>
              {t("season-allied-with", { name: own.name })}
            </option>{/each}
        </select>{/if}
    </div>
  {/if}
{/each}

<style>
  .name {
    flex: 0 1 220px;
  }
  @media (max-width: 900px) {
    .name {
      flex-basis: 100%;
    }
    input[type="number"] {
      width: 72px;
    }
  }
</style>
