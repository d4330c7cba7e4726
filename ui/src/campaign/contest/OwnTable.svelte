<!-- @component A player's table and opponent in the current round. -->
<script lang="ts">
  import { api, type RoundTable } from "../../lib/api";
  import { nav } from "../../lib/nav.svelte";
  import { attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import Clock from "./Clock.svelte";
  import DrawButton from "./DrawButton.svelte";

  let { season }: { season: Season } = $props();
  const round = $derived(season.view.contest.rounds.at(-1));
  const begun = $derived(Boolean(season.club?.games.length) || Boolean(season.club?.reports.length));
  const pairOf = ({ seats }: RoundTable) => seats.map(({ id }) => id);

  async function play(table: RoundTable) {
    const id = await attempt(api.table_start_campaign(season.view.id, pairOf(table)));
    if (id) nav.go({ screen: "table", id });
  }
</script>

{#if round}
  {#each season.ownTables as table (table.number)}
    {const { name, player } = $derived(table.seats[table.seats[0].own ? 1 : 0])}
    <section class="notice stack">
      <div class="row">
        <h2 class="grow">{t("contest-your-table", { round: round.number, table: table.number })}</h2>
        {#if round.ends}<Clock ends={round.ends} />{/if}
      </div>
      <p>
        {t("contest-against")} <b>{player || name}</b>{player && ` · ${name}`}{round.scenario_name
          ? ` — ${round.scenario_name}`
          : ""}
      </p>
      {#if !begun}<div class="row wrap">
          <DrawButton {season} warband={table.seats[table.seats[0].own ? 0 : 1].id} />
          <button class="btn" onclick={() => play(table)}>{t("season-play")}</button>
          <button class="btn primary" onclick={() => (season.reporting = { pair: pairOf(table) })}>
            {t("contest-send-result")}
          </button>
        </div>{/if}
    </section>
  {/each}
  {#if round.bye?.own}<p class="notice good">{t("contest-your-bye", { round: round.number })}</p>{/if}
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
