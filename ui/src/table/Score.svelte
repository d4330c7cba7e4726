<!-- @component The game's scenario: its turns, and each side's objectives. -->
<script lang="ts">
  import type { BattleAction, BattleView } from "../lib/api";
  import { narrow } from "../lib/narrow";
  import ScenarioCard from "../lib/ScenarioCard.svelte";
  import { signed, t } from "../lib/words";
  import Stepper from "./Stepper.svelte";

  interface Props {
    battle: BattleView;
    colours: string[];
    /** The side that a phone shows. */
    shown: number;
    onact: (action: BattleAction) => unknown;
  }
  let { battle, colours, shown, onact }: Props = $props();
  const { scenario, choices, times, points, notices } = $derived(battle.score);
  const turns = $derived(scenario?.turns ?? Infinity);
  const choosing = $derived(battle.round === 1 && !battle.ending && !points.some(Boolean));
  const due = $derived(!narrow.current || battle.round > turns);
  let open = $derived(due);
</script>

{#snippet choice()}
  <label class="row">
    <span class="muted">{t("scenario")}</span>
    <select bind:value={() => scenario?.id ?? null, (id) => onact({ scenario: id })}>
      <option value={null}>{t("scenario-none")}</option>
      {#each choices as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

{#if scenario}
  <details class="panel" bind:open>
    <summary>
      <b class="serif">{scenario.name}</b> · <b class="points">{points.join(" – ")}</b>
      {#if !battle.ending && scenario.turns}
        <span class={battle.round >= turns ? "unsure" : "muted"}>
          · {t(
            battle.round > turns
              ? "scenario-over"
              : battle.round === turns
                ? "scenario-last"
                : "scenario-turn",
            { turn: battle.round, turns },
          )}
        </span>
      {/if}
    </summary>
    <fieldset class="stack" disabled={battle.ending !== null}>
      {#each notices as notice (notice)}<p class="notice unsure">{notice}</p>{/each}
      <div class="sides">
        {#each battle.sides as { name }, side (side)}
          <div
            role="group"
            aria-label={name}
            style:--accent={colours[side]}
            hidden={narrow.current && side !== shown}
          >
            <p class="rubric">{name}</p>
            {#each scenario.objectives as { key, goal, points, each_turn }, at (key)}
              <Stepper
                label="{goal} ({signed(points)}, {t(each_turn ? 'scenario-this-turn' : 'scenario-end')})"
                value={times[side]?.[at] ?? 0}
                onstep={(by) => onact({ score: { side, objective: key, by } })}
              />
            {/each}
          </div>
        {/each}
      </div>
      <details open={choosing}>
        <summary class="small">{t("scenario-card")}</summary>
        <ScenarioCard {scenario} pays={battle.campaign !== null} scored />
      </details>
      {#if choosing}{@render choice()}{/if}
    </fieldset>
  </details>
{:else if choosing && !battle.sides.some( ({ fighters }) => fighters.some(({ acted }) => acted) )}{@render choice()}{/if}

<style>
  .points {
    font-size: 19px;
    white-space: nowrap;
  }
  fieldset {
    margin-top: 8px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 12px;
  }
  [role="group"]:not([hidden]) {
    display: grid;
    align-content: start;
    gap: 4px;
  }
  [role="group"] :global(.stepper) {
    justify-content: space-between;
    height: auto;
    white-space: normal;
  }
</style>
