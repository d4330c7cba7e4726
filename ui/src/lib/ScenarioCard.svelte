<!-- @component How a scenario is set up, and what it pays. -->
<script lang="ts">
  import type { ScenarioView } from "./api";
  import { signed, t } from "./words";

  /** `scored` leaves the objectives to the screen that counts them. */
  let {
    scenario,
    pays,
    scored = false,
  }: { scenario: ScenarioView; pays: boolean; scored?: boolean } = $props();
  const { turns, budget } = $derived(scenario);
</script>

<div class="small card">
  {#if turns ?? budget}<p>
      {[turns && t("scenario-turns", { turns }), budget && t("scenario-budget", { budget })]
        .filter(Boolean)
        .join(" · ")}
    </p>{/if}
  {#each scenario.setting as [label, text] (label)}<p><b>{label}.</b> {text}</p>{/each}
  {#each scored ? [] : scenario.objectives as { key, goal, points, each_turn } (key)}
    <p>
      <b>{signed(points)}</b>
      {goal} <span class="muted">· {t(each_turn ? "scenario-each" : "scenario-end")}</span>
    </p>
  {/each}
  {#if pays && scenario.rewards.length}<p>
      <b>{t("scenario-rewards")}.</b>
      {scenario.rewards.join(", ")}
    </p>{/if}
</div>

<style>
  .card {
    display: grid;
    gap: 3px;
    padding-top: 4px;
    overflow-wrap: anywhere;
  }
</style>
