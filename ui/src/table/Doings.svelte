<!-- @component A fighter's actions, his target, and his odds against that target. -->
<script lang="ts">
  import type { BattleFighter, BattlePlace, BattleView, Deed, OddsRoll } from "../lib/api";
  import { t } from "../lib/words";
  import Chances from "./Chances.svelte";
  import Manoeuvres from "./Manoeuvres.svelte";
  import type { SavedGame } from "./saved-game.svelte";

  interface Props {
    saved: SavedGame;
    battle: BattleView;
    fighter: BattleFighter;
    who: BattlePlace;
    does: (deed: Deed) => Promise<unknown>;
  }
  let { saved, battle, fighter, who, does }: Props = $props();
  let picked = $state("");
  let roll = $state<OddsRoll>("melee");
  const rolls = $derived(battle.rolls.filter((own) => own !== "morale" && own !== "test"));
  /** Enemies first; an ally may be the target of a spell. */
  const sides = $derived(
    [...battle.sides.entries()].toSorted(([a], [b]) => +(a === who.side) - +(b === who.side)),
  );
  const stands = $derived.by(() => {
    const [side = -1, at = -1] = picked ? picked.split(" ").map(Number) : [];
    return battle.sides[side]?.fighters[at]?.exit === null ? picked : "";
  });
  const target = $derived.by(() => {
    const [side, fighter] = stands.split(" ").map(Number);
    return side === undefined || fighter === undefined ? null : { side, fighter };
  });
</script>

<div class="doings">
  <div class="row wrap">
    <select
      class="grow"
      aria-label={t("table-target")}
      value={stands}
      onchange={(event) => (picked = event.currentTarget.value)}
    >
      <option value="">{t("table-no-target")}</option>
      {#each sides as [side, { name, fighters }] (side)}
        <optgroup label={name}>
          {#each fighters as { face, exit }, at (at)}
            {#if !exit}<option value="{side} {at}">{face.name}</option>{/if}
          {/each}
        </optgroup>
      {/each}
    </select>
    {#if target}
      <select aria-label={t("chances-roll")} bind:value={roll}>
        {#each rolls as own (own)}<option value={own}>{t(`chances-${own}`)}</option>{/each}
      </select>
    {/if}
  </div>
  {#if target}{#key `${stands} ${roll}`}<Chances {saved} {roll} {who} {target} />{/key}{/if}
  {#if fighter.gauges.some(({ kind }) => kind === "actions")}
    <Manoeuvres
      {saved}
      game={battle.game}
      {who}
      acted={fighter.acted}
      onperform={(manoeuvre, missed) =>
        does(missed ? { miss: manoeuvre } : { perform: { manoeuvre, target } })}
    />
  {/if}
</div>

<style>
  .doings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  select.grow {
    flex-basis: 140px;
  }
</style>
