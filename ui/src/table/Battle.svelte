<!-- @component A game between warbands. -->
<script lang="ts">
  import Next from "@lucide/svelte/icons/chevrons-right";
  import Flag from "@lucide/svelte/icons/flag";
  import Scroll from "@lucide/svelte/icons/scroll-text";
  import type { BattleSide, BattleView } from "../lib/api";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import EndDialog from "./EndDialog.svelte";
  import ExitDialog from "./ExitDialog.svelte";
  import Fighter from "./Fighter.svelte";
  import Frame from "./Frame.svelte";
  import type { SavedGame } from "./saved-game.svelte";

  let { saved, battle }: { saved: SavedGame; battle: BattleView } = $props();
  let ending = $state(false);
  let chosen = $state.raw<{ side: number; at: number }>();

  /** Whose exit is in question: the one that the players picked, or one that nobody has answered for. */
  const asking = $derived.by(() => {
    const unanswered = battle.sides.flatMap(({ fighters }, side) =>
      fighters.flatMap(({ exit }, at) => (exit && !exit.answered ? [{ side, at }] : [])),
    );
    return battle.ending ? undefined : (chosen ?? unanswered[0]);
  });
  const waiting = (side: BattleSide) => side.fighters.filter(({ exit, acted }) => !exit && !acted).length;
  const heads = (side: BattleSide, which: 0 | 1) =>
    side.fighters.reduce((sum, it) => sum + it.heads[which], 0);
  const blanks = $derived(
    battle.sides.some(({ fighters }) =>
      fighters.some(({ gauges }) => gauges.some(({ boxes }) => boxes === null)),
    ),
  );
  const nameOf = (side: number) => battle.sides[side]?.name ?? "";

  async function end(winner: number | null) {
    ending = false;
    if (await saved.act({ end: { winner } })) openReport();
  }

  function openReport() {
    if (battle.campaign) nav.go({ screen: "campaigns", id: battle.campaign, table: saved.game.id });
  }
</script>

<Frame
  {saved}
  game={battle.game}
  title={t("table-round", { round: battle.round })}
  detail={session.game(battle.game)?.name ?? ""}
>
  {#snippet buttons()}
    {#if !battle.ending}
      <button class="btn large" onclick={() => (ending = true)}><Flag />{t("table-end")}</button>
      <button
        class={["btn large", { primary: !battle.sides.some(waiting) }]}
        onclick={() => saved.act("next_round")}
      >
        <Next />{t("table-next-round")}
      </button>
    {:else if battle.campaign && !battle.reported}
      <button class="btn large primary" onclick={openReport}><Scroll />{t("table-open-report")}</button>
    {/if}
  {/snippet}

  <div role="status" class="status">
    {#if battle.ending}
      {const { winner } = $derived(battle.ending)}
      <p class="notice good">
        <b class="serif">
          {winner === null ? t("table-drawn") : t("table-won-by", { name: nameOf(winner) })}
        </b>
        {#if battle.campaign}{battle.reported ? t("table-reported") : t("table-unreported")}{/if}
      </p>
    {:else if battle.last_side !== null}
      <p class="notice">{t("table-last-side", { name: nameOf(battle.last_side) })}</p>
    {/if}
  </div>
  {#if blanks && !battle.ending}<p class="small muted">{t("table-blanks")}</p>{/if}
  <div class="sides">
    {#each battle.sides as warband, side (side)}
      <section class="stack">
        <div class="row head">
          <h2 class="grow">{warband.name}</h2>
          <span class="muted">
            {t("table-standing", { standing: heads(warband, 0), all: heads(warband, 1) })}
            {#if !battle.ending}· {t("table-to-act", { count: waiting(warband) })}{/if}
          </span>
        </div>
        {#each warband.notices as notice (notice)}<p class="notice bad" role="alert">{notice}</p>{/each}
        {#each warband.fighters as fighter, at (at)}
          <Fighter
            {battle}
            {fighter}
            does={(deed) => saved.does(side, at, deed)}
            onexit={() => (chosen = { side, at })}
          />
        {/each}
      </section>
    {/each}
  </div>

  {#if asking}
    {const { side, at } = $derived(asking)}
    {#key `${side} ${at}`}
      <ExitDialog
        {battle}
        {side}
        {at}
        onanswer={async (exit) => {
          if (exit) await saved.does(side, at, { exit });
          chosen = undefined;
        }}
        onundo={() => saved.undo()}
      />
    {/key}
  {:else if ending}
    <EndDialog {battle} onend={end} onclose={() => (ending = false)} />
  {/if}
</Frame>

<style>
  .status:not(:has(p)) {
    position: absolute;
  }
  .status b {
    margin-right: 8px;
    font-size: 19px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(440px, 1fr));
    gap: 20px 16px;
    align-items: start;
  }
  section {
    gap: 8px;
  }
  .head {
    align-items: baseline;
  }
</style>
