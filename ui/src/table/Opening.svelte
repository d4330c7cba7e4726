<!-- @component Who chooses the deployment, and who acts first. -->
<script lang="ts">
  import type { BattleOpening, BattleView, Tap } from "../lib/api";
  import { t } from "../lib/words";

  interface Props {
    battle: BattleView;
    opening: BattleOpening;
    colours: string[];
    ontap: (tap: Tap) => unknown;
  }
  let { battle, opening, colours, ontap }: Props = $props();
  const id = $props.id();
  const chooser = $derived(battle.sides[opening.chooser ?? -1]);
</script>

<section class="panel stack" aria-labelledby={id}>
  <h2 {id} class="rubric">{t("table-opening")}</h2>
  <p>
    {opening.how} · <b>{opening.initiative.map((own) => own ?? "?").join(" – ")}</b>.
    {#if chooser}{t("table-chooser", { name: chooser.name })}
    {:else}{t(opening.initiative.includes(null) ? "table-initiative-unknown" : "table-tie")}{/if}
  </p>
  {#each opening.notes as note (note)}<p class="notice unsure">{note}</p>{/each}
  {#if opening.states.length}
    <div class="chips">
      {#each opening.states as [who, state], at (at)}
        {const fighter = $derived(battle.sides[who.side]?.fighters[who.fighter])}
        {const on = $derived(Boolean(fighter?.states[state]))}
        <button
          class="chip large"
          style:--accent={colours[who.side]}
          aria-pressed={on}
          onclick={() => ontap({ state: { ...who, state, by: on ? -1 : 1 } })}
        >
          {fighter?.face.name} · {battle.states.find(({ key }) => key === state)?.label}
        </button>
      {/each}
    </div>
  {/if}
  <div class="row wrap" role="group" aria-label={t("table-first")}>
    <span class="muted">{t("table-first")}</span>
    {#each battle.sides as { name }, side (side)}
      <button
        class="chip large name"
        style:--accent={colours[side]}
        aria-pressed={opening.first === side}
        onclick={() => ontap({ does: { starts: side } })}
      >
        {name}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 8px;
  }
</style>
