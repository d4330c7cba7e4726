<!-- @component The states that a fighter is in, with what they do; or all that he could be in. -->
<script lang="ts">
  import type { BattleFighter, BattleState } from "../lib/api";
  import { t } from "../lib/words";
  import Linked from "../reference/Linked.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    game: string;
    states: BattleState[];
    fighter: BattleFighter;
    all: boolean;
    onstep: (state: string, by: number) => unknown;
  }
  let { game, states, fighter, all, onstep }: Props = $props();
  const value = (state: BattleState) => fighter.states[state.key] ?? 0;
  const held = $derived(states.filter(value));

  const step = (state: BattleState, by: number) => onstep(state.key, by);
</script>

{#if all || held.length}
  <div class="chips" role="group" aria-label={t("table-states")}>
    {#each all ? states : held as state (state.key)}
      {#if state.most > 1}
        <Stepper label={state.label} value={value(state)} onstep={(by) => step(state, by)} />
      {:else}
        <button
          class="chip large"
          title={state.hint}
          aria-pressed={value(state) > 0}
          onclick={() => step(state, value(state) ? -1 : 1)}
        >
          {state.label}
        </button>
      {/if}
    {/each}
  </div>
{/if}
{#if held.length}
  <div class="small muted">
    {#each held as { key, label, hint } (key)}<p><b>{label}.</b> <Linked {game} text={hint} /></p>{/each}
  </div>
{/if}
