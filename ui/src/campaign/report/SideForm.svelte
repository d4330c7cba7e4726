<!-- @component One warband's part of a report. -->
<script lang="ts">
  import type { FormWarband, PromptView, QuestionView, ReportForm } from "../../lib/api";
  import { t } from "../../lib/words";
  import Answer from "../questions/Answer.svelte";
  import { isAsked } from "../questions/answers";
  import type { Season } from "../season.svelte";
  import FighterLine from "./FighterLine.svelte";
  import { asWarband, hasWon, needsSuccessor, questionsAbout, teamOf, type Sheet } from "./sheet";

  interface Props {
    season: Season;
    sheet: Sheet;
    warband: FormWarband;
    playing: FormWarband[];
    form: ReportForm;
    prompts: PromptView[];
  }
  let { season, sheet, warband, playing, form, prompts }: Props = $props();
  const side = $derived(sheet.sides[warband.id]);
  const enemies = $derived(
    playing
      .filter(({ id }) => !teamOf(sheet, warband.id).includes(id))
      .map((enemy) => ({
        ...enemy,
        fighters: enemy.fighters.filter(({ id }) => sheet.sides[enemy.id]?.lines[id]?.played),
      })),
  );
  const heirs = $derived(warband.fighters.filter(({ id }) => side?.lines[id]?.outcome !== "dead"));
  const won = $derived(hasWon(sheet, warband.id));
  const who = $derived(side && asWarband(warband, side, won));

  /** A question that follows from another's answer shares its column. */
  const columns = $derived(
    questionsAbout("fighter", form).filter(({ rare, asked_of }) => !rare && asked_of.type !== "answered"),
  );

  function width({ asks }: QuestionView): string {
    if (asks.type === "number" && asks.max < 100) return "48px";
    return `minmax(0, ${asks.type === "advance" ? 1.85 : 1.2}fr)`;
  }
</script>

{#if side && who}
  <section
    class="panel"
    style:--columns="minmax(0, 1fr) 132px minmax(0, 0.95fr) {columns.map(width).join(' ')}"
    aria-label={warband.name}
  >
    <div class="row wrap head">
      <h2 class="grow clip">{warband.name}</h2>
      {#each questionsAbout("warband", form).filter((own) => isAsked(own, who)) as question (question.key)}
        {const { key, label, asked_of, times, asks } = $derived(question)}
        <div class="row">
          {#if times !== "maybe" && asks.type !== "flag"}<span aria-hidden="true">{label}</span>{/if}
          <Answer
            {question}
            name={warband.name}
            dice={asked_of.type === "bearer" ? who.bears[asked_of.stat] : undefined}
            value={side.answers[key]}
            onchange={(value) => (side.answers[key] = value)}
          />
        </div>
      {/each}
    </div>
    <div class="columns muted small" aria-hidden="true">
      <span>{t("season-played")}</span>
      <span>{t("season-outcome")}</span>
      <span>{t("season-by")}</span>
      {#each columns as { key, label } (key)}<span>{label}</span>{/each}
    </div>
    {#each warband.fighters as fighter (fighter.id)}
      {const line = $derived(side.lines[fighter.id])}
      {#if line}
        <FighterLine
          {form}
          {columns}
          {won}
          mortal={!season.view.contest.terms.tournament}
          {fighter}
          {line}
          {enemies}
          prompts={prompts.filter((prompt) => prompt.warband === warband.id && prompt.fighter === fighter.id)}
        />
      {/if}
    {/each}
    {#if season.rules.keeps_leader && needsSuccessor(warband, side) && heirs.length}
      <label class="row successor">
        <b>{t("season-successor")}</b>
        <select bind:value={side.successor}>
          <option value={null}>{t("season-later")}</option>
          {#each heirs as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: 8px 10px 4px;
  }
  .head {
    min-height: 32px;
  }
  .columns {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 6px;
    padding-top: 2px;
    font-weight: 600;
  }
  .successor {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 900px) {
    .columns {
      display: none;
    }
    h2 {
      flex-basis: 100%;
    }
    .head {
      padding-bottom: 6px;
    }
    .successor {
      flex-wrap: wrap;
    }
  }
</style>
