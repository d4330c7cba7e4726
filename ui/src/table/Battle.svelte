<!-- @component A game between warbands. -->
<script lang="ts">
  import Next from "@lucide/svelte/icons/chevrons-right";
  import Flag from "@lucide/svelte/icons/flag";
  import Scroll from "@lucide/svelte/icons/scroll-text";
  import { api, type BattleSide, type BattleView } from "../lib/api";
  import Emblem from "../lib/Emblem.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import EndDialog from "./EndDialog.svelte";
  import ExitDialog from "./ExitDialog.svelte";
  import Fighter from "./Fighter.svelte";
  import Frame from "./Frame.svelte";
  import Opening from "./Opening.svelte";
  import Ost from "./Ost.svelte";
  import Score from "./Score.svelte";
  import type { SavedGame } from "./saved-game.svelte";
  import { sideColours } from "./colours";
  import { narrow } from "../lib/narrow";
  import Users from "@lucide/svelte/icons/users";
  import Panes from "../lib/Panes.svelte";
  import { untrack } from "svelte";
  import { load } from "../lib/load.svelte";
  import { any } from "../lib/news.svelte";

  let { saved, battle }: { saved: SavedGame; battle: BattleView } = $props();
  const isActing = (side: BattleSide) => side.fighters.some(({ active }) => active);
  /** The side that a phone shows. */
  let shown = $state(
    untrack(
      () =>
        [battle.sides.findIndex(({ own }) => own), battle.sides.findIndex(isActing), 0].find(
          (side) => side >= 0,
        ) ?? 0,
    ),
  );
  const campaign = $derived(battle.campaign);
  const club = load(() => (campaign ? api.campaign_club(campaign) : undefined), any("campaign"));
  const proposal = $derived(
    club.value?.reports.find(({ table, declined }) => table === saved.game.id && !declined),
  );
  let ending = $state(false);
  let chosen = $state.raw<{ side: number; at: number }>();

  /** Whose exit is in question: the one that the players picked, or one that nobody has answered for. */
  const asking = $derived.by(() => {
    const unanswered = battle.sides.flatMap(({ fighters }, side) =>
      fighters.flatMap(({ exit }, at) => (exit && !exit.answered ? [{ side, at }] : [])),
    );
    return battle.ending ? undefined : (chosen ?? unanswered[0]);
  });
  const waiting = ({ fighters, ost }: BattleSide) =>
    Math.min(fighters.filter(({ exit, acted }) => !exit && !acted).length, ost?.markers?.[1] ?? Infinity);
  const heads = (side: BattleSide, which: 0 | 1) =>
    side.fighters.reduce((sum, it) => sum + it.heads[which], 0);
  const blanks = $derived(
    battle.sides.some(({ fighters }) =>
      fighters.some(({ gauges }) => gauges.some(({ boxes }) => boxes === null)),
    ),
  );
  const colours = $derived(
    sideColours(
      battle.sides.map(({ faction }) => session.game(battle.game)?.faction_looks[faction ?? ""]),
    ).map((look) => look[session.dark ? "dark" : "light"]),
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
      <button class="btn large" onclick={() => (ending = true)}>
        <Flag /><span class={{ "sr-only": narrow.current }}>{t("table-end")}</span>
      </button>
      <button
        class={["btn large", { primary: !battle.sides.some(waiting) }]}
        onclick={() => saved.tap({ end_round: battle.round })}
      >
        <Next /><span class={{ "sr-only": narrow.current }}>{t("table-next-round")}</span>
      </button>
    {:else if battle.campaign && !battle.reported && !narrow.current}
      <button class="btn large primary" onclick={openReport}><Scroll />{t("table-open-report")}</button>
    {/if}
  {/snippet}

  {#snippet foot()}{#if narrow.current}<Panes
        bind:value={shown}
        panes={battle.sides.map((own, id) => ({ id, label: own.name, icon: Users, count: waiting(own) }))}
      />{/if}{/snippet}
  {#if proposal}<div class="notice unsure row wrap">
      <p class="grow">
        {t(proposal.may_confirm ? "club-report-yours" : "club-report-sent", { name: proposal.by })}
      </p>
      <button class="btn primary" onclick={openReport}>{t("table-open-report")}</button>
    </div>{/if}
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
    {:else if battle.turn !== null && narrow.current}
      <p class="notice" style:--tone={colours[battle.turn]}>
        {t(battle.sides.some(isActing) ? "table-next-turn-of" : "table-turn-of", {
          name: nameOf(battle.turn),
        })}
      </p>
    {/if}
  </div>
  {#if narrow.current && !proposal && battle.ending && battle.campaign && !battle.reported}<button
      class="btn primary"
      onclick={openReport}
    >
      <Scroll />{t("table-open-report")}
    </button>{/if}
  {#if blanks && !battle.ending}<p class="small muted">{t("table-blanks")}</p>{/if}
  {#if battle.opening && !battle.ending}
    <Opening {battle} opening={battle.opening} {colours} ontap={(tap) => saved.tap(tap)} />
  {/if}
  <Score {battle} {colours} {shown} onact={(action) => saved.act(action)} />
  <div class="sides">
    {#each battle.sides as warband, side (side)}
      <section
        class="stack"
        data-game={battle.game}
        style:--accent={colours[side]}
        hidden={narrow.current && side !== shown}
      >
        <div class="row head">
          <h2 class="grow">
            <Emblem game={battle.game} faction={warband.faction} size={28} />
            {warband.name}
          </h2>
          {#if battle.turn === side}<span class="turn">{t("table-turn")}</span>{/if}
          <span class="muted">
            {t("table-standing", { standing: heads(warband, 0), all: heads(warband, 1) })}
            {#if !battle.ending}· {t("table-to-act", { count: waiting(warband) })}{/if}
          </span>
        </div>
        {#each warband.notices as notice (notice)}<p class="notice bad" role="alert">{notice}</p>{/each}
        {#if warband.ost && !battle.ending}
          <Ost
            ost={warband.ost}
            side={warband}
            round={battle.round}
            open={warband.own}
            oncommand={(command) => saved.tap({ does: { command: { side, command } } })}
          />
        {/if}
        {#each warband.fighters as fighter, at (at)}
          <Fighter
            {saved}
            {battle}
            {fighter}
            who={{ side, fighter: at }}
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
        onanswer={(exit) => {
          if (exit) void saved.does(side, at, { exit });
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
  .notice > .grow {
    flex-basis: 200px;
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
  .head h2 {
    color: var(--accent);
  }
  .turn {
    padding: 1px 10px;
    border-radius: 12px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  @media (max-width: 900px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .head {
      flex-wrap: wrap;
      gap: 0 8px;
    }
    .head h2 {
      flex-basis: 100%;
    }
  }
</style>
