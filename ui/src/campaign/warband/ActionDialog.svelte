<!-- @component Asks the questions of one of the game's actions, and shows what would follow. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, type ActionView, type CampaignWarband } from "../../lib/api";
  import { load } from "../../lib/load.svelte";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import { numberSlip } from "../numbers";
  import Parts from "../Parts.svelte";
  import Answer from "../questions/Answer.svelte";
  import { isBlank, numbersIn, takesNegatives, type Answers } from "../questions/answers";
  import type { Season } from "../season.svelte";

  interface Props {
    season: Season;
    warband: CampaignWarband;
    action: ActionView;
    fighter: { id: string; name: string } | null;
    onclose: () => void;
  }

  let { season, warband, action, fighter, onclose }: Props = $props();

  const { key, title, hint, questions } = $derived(action);
  const spare = untrack(() => Math.max(warband.purse - warband.debts, 0));
  const answers = $state<Answers>(
    untrack(() =>
      Object.fromEntries(questions.map(({ key, asks }) => [key, asks.type === "sum" ? spare : null])),
    ),
  );
  const declared = $derived({
    declared: { action: key, warband: warband.id, fighter: fighter?.id ?? null, answers: { ...answers } },
  });

  const slip = $derived(
    questions
      .flatMap((own) =>
        numbersIn(answers[own.key]).map((number) => numberSlip(own.label, number, takesNegatives(own))),
      )
      .find(Boolean),
  );
  const whole = $derived(questions.every((own) => own.asks.type === "flag" || !isBlank(answers[own.key])));
  const preview = load(() =>
    slip || !whole ? undefined : api.campaign_preview(season.view.id, declared, false),
  );
  // Each fighter's line says what the warband's would.
  const parts = $derived(
    preview.value?.parts.map((part) => ({ ...part, lines: part.fighters.length ? [] : part.lines })),
  );
  const doubt = $derived(slip ?? preview.error);
</script>

<Ask
  title={t("season-of", { what: title, name: fighter?.name ?? warband.name })}
  confirm={t("season-confirm")}
  {onclose}
  run={() => season.enter(declared)}
>
  <div class="row wrap">
    {#each questions as question (question.key)}
      <label class={["field", { grow: question.asks.type === "text" }]}>
        <span>{question.label}</span>
        <Answer
          required
          {question}
          value={answers[question.key]}
          onchange={(value) => (answers[question.key] = value)}
        />
      </label>
    {/each}
  </div>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  {#if doubt}<p class="notice unsure">{doubt}</p>{:else if parts}<Parts {parts} />{/if}
</Ask>
