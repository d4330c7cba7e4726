<!-- @component What happened to one fighter. -->
<script lang="ts">
  import More from "@lucide/svelte/icons/ellipsis";
  import type { FormFighter, FormWarband, PromptView, QuestionView, ReportForm } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import Answer from "../questions/Answer.svelte";
  import { isAsked, isBlank } from "../questions/answers";
  import { asFighter, questionsAbout, type Line } from "./sheet";
  import { narrow } from "../../lib/narrow";

  interface Props {
    form: ReportForm;
    /** The questions that have a column. */
    columns: QuestionView[];
    won: boolean;
    /** Nobody dies in a tournament. */
    mortal: boolean;
    fighter: FormFighter;
    line: Line;
    enemies: FormWarband[];
    prompts: PromptView[];
  }

  let { form, columns, won, mortal, fighter, line: given, enemies, prompts }: Props = $props();

  const OUTCOMES = ["standing", "out", "fled", "dead"] as const;
  const line = $derived(given);
  const name = $derived(fighter.name);
  const asked = $derived(
    questionsAbout("fighter", form).filter((own) => isAsked(own, asFighter(fighter, line, won))),
  );
  const rare = $derived(asked.filter((own) => own.rare));
  const foes = $derived(
    enemies.flatMap((enemy) =>
      enemy.fighters.map((foe) => ({ id: `${enemy.id}/${foe.id}`, label: foe.name })),
    ),
  );
  let unfolded = $state(false);
  const open = $derived(unfolded || rare.some(({ key }) => !isBlank(line.answers[key])));
  const of = (what: string) => t("season-of", { what: t(what), name });

  const under = (column: string) =>
    asked.filter(({ key, asked_of }) => (asked_of.type === "answered" ? asked_of.key : key) === column);

  /** Naming who did it is enough to say that he fell. */
  function blame(by: string) {
    line.by = by;
    if (by && line.outcome === "standing" && fighter.heads === 1) line.outcome = "out";
  }

  function setOutcome(outcome: Line["outcome"]) {
    line.outcome = outcome;
    if (outcome === "standing") line.by = "";
  }
</script>

{#snippet answer(question: QuestionView)}
  {const { key, asked_of } = $derived(question)}
  <Answer
    {question}
    {name}
    {prompts}
    enemies={foes}
    dice={asked_of.type === "bearer" ? fighter.bears[asked_of.stat] : undefined}
    value={line.answers[key]}
    onchange={(value) => (line.answers[key] = value)}
  />
{/snippet}

<div class={["line", line.outcome]}>
  <label class="check" title={fighter.descriptor}>
    <input type="checkbox" aria-label={t("season-did-play", { name })} bind:checked={line.played} />
    <b class={["name", { muted: !line.played }]}>{fighter.heads > 1 ? `${fighter.heads} × ` : ""}{name}</b>
  </label>
  {#if line.played}
    <select class="outcome" aria-label={of("season-outcome")} bind:value={() => line.outcome, setOutcome}>
      {#each OUTCOMES.filter((own) => mortal || own !== "dead" || own === line.outcome) as outcome (outcome)}<option
          value={outcome}
        >
          {t(`season-outcome-${outcome}`)}
        </option>{/each}
    </select>
    <select aria-label={of("season-by")} bind:value={() => line.by, blame}>
      <option value="">{narrow.current ? `${t("season-by")}…` : "—"}</option>
      {#each enemies as enemy (enemy.id)}
        <optgroup label={enemy.name}>
          {#each enemy.fighters as foe (foe.id)}<option value="{enemy.id}/{foe.id}">{foe.name}</option>{/each}
          <option value={enemy.id}>{enemy.name}</option>
        </optgroup>
      {/each}
    </select>
    {#each columns as column, at (column.key)}
      <div class="row wrap last">
        {#if narrow.current && under(column.key).length}<span class="muted small label" aria-hidden="true">
            {column.label}
          </span>{/if}
        {#each under(column.key) as question (question.key)}{@render answer(question)}{/each}
        {#if rare.length && at === columns.length - 1}
          <IconButton
            small
            icon={More}
            label={t("season-of", { what: form.rare_label, name })}
            aria-expanded={open}
            onclick={() => (unfolded = !unfolded)}
          />
        {/if}
      </div>
    {/each}
    {#if fighter.uses.length}
      <div class="chips below small" role="group" aria-label={of("season-used")}>
        <span class="muted">{t("season-used")}</span>
        {#each fighter.uses as { label }, at (at)}
          <label class="chip"><input type="checkbox" bind:checked={line.used[at]} />{label}</label>
        {/each}
      </div>
    {/if}
    {#if open || !columns.length}<div class="below stack rare">
        {#each rare as question (question.key)}{@render answer(question)}{/each}
      </div>{/if}
  {:else}
    <span class="muted small benched">{t("season-did-not-play")}</span>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: start;
    gap: 4px 6px;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  .line :global(:is(select, input[type="number"])) {
    min-height: 28px;
    padding-block: 2px;
    font-size: 14px;
  }
  .line :global(input.short) {
    width: 48px;
    padding-inline: 4px;
    text-align: center;
    appearance: textfield;
  }
  .line :global(input.short::-webkit-inner-spin-button) {
    display: none;
  }
  .check {
    min-height: 28px;
  }
  .name {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .out .outcome,
  .fled .outcome {
    color: var(--unsure);
    font-weight: 600;
  }
  .dead .outcome {
    color: var(--bad);
    font-weight: 600;
  }
  .last {
    align-items: start;
    gap: 4px;
  }
  .below {
    grid-column: 2 / -1;
    align-items: center;
  }
  .below .chip {
    min-height: 24px;
  }
  .rare {
    gap: 4px;
    align-items: stretch;
  }

  .benched {
    align-self: center;
  }
  @media (max-width: 900px) {
    .line {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-bottom: 8px;
    }
    .check,
    .last,
    .below {
      grid-column: 1 / -1;
    }
    .check {
      margin-bottom: -4px;
    }
    .last {
      align-items: center;
    }
    .label {
      width: 84px;
    }
    .last > :global(select) {
      flex: 1;
      width: 0;
    }
    .line :global(input.short) {
      width: 56px;
    }
    .benched {
      display: none;
    }
  }
</style>
