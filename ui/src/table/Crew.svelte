<!-- @component One player: his gold in the race, and his crew's value card by card. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Shield from "@lucide/svelte/icons/shield";
  import X from "@lucide/svelte/icons/x";
  import type { RaceMove, RacePlayer, RaceView } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { signed, t } from "../lib/words";
  import Stepper from "./Stepper.svelte";

  interface Props {
    race: RaceView;
    crew: RacePlayer;
    seat: number;
    selected: boolean;
    onselect: () => void;
    play: (move: RaceMove | (() => RaceMove)) => unknown;
  }
  let { race, crew, seat: player, selected, onselect, play }: Props = $props();
  const gold = $derived(t("table-gold-of", { gold: crew.gold, goal: race.goal }));
  const penalize = (by: number) =>
    play(() => ({ penalties: { player, penalties: Math.max(crew.penalties + by, 0) } }));
</script>

<div class={["panel", { selected, narrow: race.players.length > 3 }]} role="group" aria-label={crew.name}>
  <button class="head row" aria-pressed={selected} onclick={onselect}>
    <span class="grow">
      <span class="serif clip player">{crew.name}</span>
      {#if race.loot}
        <span class={["small", crew.complete ? "good" : "muted"]}>
          {t("table-cards-of", { count: crew.cards.length, of: race.loot.crew })}
        </span>
      {/if}
    </span>
    {#if race.winner === player || race.victor === player}<Crown
        role="img"
        aria-label={t("table-ahead")}
      />{/if}
    {#if race.loot}<span class="serif value">{String(crew.value).replace("-", "−")}</span>{/if}
  </button>
  <div class="row small race">
    <span class="track grow" aria-hidden="true">
      <span style:width="{Math.min(crew.gold / race.goal, 1) * 100}%"></span>
    </span>
    <b>{gold}</b>
  </div>
  {#if race.loot}<Stepper label={t("table-penalties")} value={crew.penalties} onstep={penalize} />{/if}
  <ul class="plain">
    {#each crew.cards as { card, value, why, can_be_protected }, position (position)}
      <li data-faction={card.card.faction}>
        <b class="term">{value ? signed(value) : 0}</b>
        <b>{card.name}</b>
        <span class="muted why">{why}</span>
        <span class="tools">
          <IconButton
            icon={X}
            label={t("remove-named", { name: card.name })}
            onclick={() => play({ remove: { player, position } })}
          />
          {#if can_be_protected}
            <IconButton
              icon={Shield}
              label={t("table-protect", { name: card.name })}
              aria-pressed={Boolean(card.card.protected)}
              onclick={() => play({ protect: { player, position, protected: !card.card.protected } })}
            />
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 0 8px 8px;
  }
  .selected {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .head {
    min-height: 52px;
    margin: 0 -8px;
    padding: 4px 10px;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  .head:hover,
  .selected .head {
    background: var(--tint);
  }
  .head > :global(svg) {
    color: var(--good);
    font-size: 18px;
  }
  .player {
    display: block;
    font-size: 18px;
  }
  .value {
    font-size: 30px;
  }
  .track {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--unsure);
  }
  li {
    display: grid;
    grid-template-columns: 26px auto 1fr auto;
    align-items: center;
    column-gap: 6px;
    margin-bottom: 3px;
    padding-left: 5px;
    border-left: 4px solid var(--suit);
    font-size: 13px;
    line-height: 1.15;
  }
  .term {
    font-size: 15px;
    text-align: right;
  }
  .tools {
    display: flex;
    flex-direction: row-reverse;
  }
  .narrow li {
    grid-template-columns: 26px 1fr auto;
    column-gap: 4px;
  }
  .narrow .why {
    grid-area: 2 / 1 / 3 / -1;
    padding-bottom: 3px;
  }
</style>
