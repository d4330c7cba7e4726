<!-- @component What the rules ask about a fighter: a morale test, or another roll. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Alert from "@lucide/svelte/icons/triangle-alert";
  import type { BattleFighter, BattlePrompt, BattleView, Deed } from "../lib/api";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import Linked from "../reference/Linked.svelte";

  interface Props {
    battle: BattleView;
    fighter: BattleFighter;
    does: (deed: Deed) => unknown;
  }
  let { battle, fighter, does }: Props = $props();
  const morale = $derived(
    [...fighter.face.derived, ...fighter.face.characteristics].find(
      ({ key }) => key === "morale" || key === "temerity",
    )?.value,
  );

  function roll({ key: prompt, faces, answers }: BattlePrompt) {
    const face = 1 + Math.floor(Math.random() * 10);
    const [answer, label] = answers[faces.findIndex((most) => face <= most)] ?? [];
    announce(t("table-rolled", { face, answer: label ?? "" }));
    does({ answer: { prompt, answer: answer ?? null } });
  }
</script>

{#if fighter.tests_later}<p class="small unsure">{t("table-test-later")}</p>
{:else if fighter.tests.length}
  <div class="notice unsure test">
    <div role="alert">
      <b class="row"><Alert />{t("table-test")}{morale ? ` (${morale})` : ""}</b>
      {#each fighter.tests as why (why)}<p>{why}</p>{/each}
    </div>
    <p class="small muted"><Linked game={battle.game} text={battle.morale ?? ""} /></p>
    <div class="row wrap">
      <button class="btn large" onclick={() => does({ test: "passed" })}>{t("table-passed")}</button>
      <button class="btn large" onclick={() => does({ test: "failed" })}>{t("table-failed")}</button>
      <button class="btn large quiet" onclick={() => does({ test: "waived" })}>{t("table-waived")}</button>
    </div>
  </div>
{/if}
{#each battle.prompts.filter(({ key }) => fighter.asked.includes(key)) as asked (asked.key)}
  {const prompt = $derived(asked.key)}
  <div class="notice unsure test">
    <b class="row" role="alert"><Alert />{asked.title}</b>
    <p class="small muted"><Linked game={battle.game} text={asked.how} /></p>
    <div class="row wrap">
      {#each asked.answers as [answer, label] (answer)}
        <button class="btn large" onclick={() => does({ answer: { prompt, answer } })}>{label}</button>
      {/each}
      {#if asked.faces.length}
        <button class="btn large quiet" onclick={() => roll(asked)}><Dices />{t("table-roll")}</button>
      {/if}
      <button class="btn large quiet" onclick={() => does({ answer: { prompt, answer: null } })}>
        {t("table-skip")}
      </button>
    </div>
  </div>
{/each}

<style>
  .test {
    display: grid;
    gap: 6px;
  }
  .row {
    gap: 6px;
  }
</style>
