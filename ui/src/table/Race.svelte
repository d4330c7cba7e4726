<!-- @component The Chasse-Partie score keeper. -->
<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { RaceCard, RaceView } from "../lib/api";
  import { t } from "../lib/words";
  import Crew from "./Crew.svelte";
  import Deck from "./Deck.svelte";
  import Frame from "./Frame.svelte";
  import Rounds from "./Rounds.svelte";
  import type { SavedGame } from "./saved-game.svelte";

  let { saved, race }: { saved: SavedGame; race: RaceView } = $props();
  let player = $state(0);
  let swapping = $state(false);
  const forLoot = $derived(swapping || !race.loot);
  const victor = $derived(race.players[race.victor ?? -1]);

  function pick({ card }: RaceCard) {
    void saved
      .play(() => (swapping || !race.loot ? { loot: card } : { add: { player, card } }))
      .then((done) => {
        if (done) swapping = false;
      });
  }

  async function endRound() {
    if (await saved.play("end_round")) player = 0;
  }
</script>

<Frame
  {saved}
  game=""
  title={victor ? t("table-race") : t("table-hand", { round: race.rounds.length + 1 })}
  detail={t("table-goal", { goal: race.goal })}
>
  {#snippet buttons()}
    {#if race.loot}
      <button
        class="btn large"
        aria-pressed={swapping}
        title={t("table-swap-loot")}
        onclick={() => (swapping = !swapping)}
      >
        <Coins />{t("table-loot", { card: race.loot.name, gold: race.loot.gold, crew: race.loot.crew })}
      </button>
    {/if}
    <button
      class={["btn large", { primary: race.players.some(({ complete }) => complete) }]}
      disabled={!race.why}
      onclick={endRound}
    >
      {t("table-end-hand")}
    </button>
  {/snippet}

  {#if !victor}
    <Deck
      deck={race.deck}
      title={forLoot
        ? t("table-pick-loot")
        : t("table-pick-crew", { name: race.players[player]?.name ?? "" })}
      onpick={pick}
    />
  {/if}
  <div role="status">
    {#if victor}
      <p class="notice good victory serif row">
        <Trophy /><span class="name">{t("table-victor", { name: victor.name, gold: victor.gold })}</span>
      </p>
    {:else}
      <p class={["notice name", { good: race.winner !== null }]}>
        {race.why ?? (race.loot ? t("table-tap-crews") : t("table-tap-loot"))}
      </p>
    {/if}
    {#each race.warnings as warning, at (at)}<p class="notice unsure name warning">{warning}</p>{/each}
  </div>

  <div class="crews" style:--players={race.players.length}>
    {#each race.players as crew, seat (seat)}
      <Crew
        {race}
        {crew}
        {seat}
        selected={seat === player && !forLoot}
        onselect={() => ([player, swapping] = [seat, false])}
        play={(move) => saved.play(move)}
      />
    {/each}
  </div>
  {#if race.rounds.length}<Rounds {race} />{/if}
  {#if !victor}
    <label class="check">
      <input
        type="checkbox"
        checked={race.full_crew}
        onchange={() => saved.play({ full_crew: !race.full_crew })}
      />
      {t("table-full-crew")}
    </label>
  {/if}
  <details class="small muted">
    <summary>{t("table-rulings")}</summary>
    <p>{t("table-rulings-text")} {t("table-full-crew-ruling")}</p>
  </details>
</Frame>

<style>
  .warning {
    margin-top: 6px;
  }
  .crews {
    display: grid;
    grid-template-columns: repeat(var(--players), minmax(0, 1fr));
    gap: 10px;
  }
  .victory {
    justify-content: center;
    gap: 14px;
    padding: 28px;
    font-size: 26px;
  }
  details p {
    max-width: 90ch;
  }
  @media (max-width: 900px) {
    .crews {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
