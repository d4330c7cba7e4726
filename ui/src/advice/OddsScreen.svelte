<!-- @component Two fighters face to face, and between them the chances of a roll. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import Swap from "@lucide/svelte/icons/arrow-left-right";
  import Chips from "../lib/Chips.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav, type Route } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import { Duel } from "./duel.svelte";
  import OddsResults from "./OddsResults.svelte";
  import OddsSide from "./OddsSide.svelte";

  let { route }: { route: Extract<Route, { screen: "odds" }> } = $props();
  // svelte-ignore state_referenced_locally (the screen is made anew for each route)
  const duel = new Duel(route.warband, route.fighter);
  const games = $derived(session.games.map(({ id, name }) => ({ id, label: name })));
  const rolls = $derived(duel.rolls.map((id) => ({ id, label: t(`chances-${id}`) })));
</script>

<div class="page" data-game={duel.game}>
  <div class="row wrap head">
    {#if route.warband}<IconButton icon={Back} label={t("back")} onclick={() => nav.back()} />{/if}
    <h1 class="grow">{t("nav-odds")}</h1>
    <Chips
      label={t("chances-game")}
      bare
      options={games}
      value={duel.game}
      onchange={(game) => duel.play(game)}
    />
  </div>
  <div class="duel">
    <OddsSide {duel} role="fighter" />
    <section class="panel stack" aria-label={t("chances-results")}>
      <div class="row">
        <div class="grow">
          <Chips
            label={t("chances-roll")}
            bare
            options={rolls}
            value={duel.roll}
            onchange={(roll) => duel.ask(roll)}
          />
        </div>
        <IconButton icon={Swap} label={t("chances-swap")} onclick={() => duel.swap()} />
      </div>
      <OddsResults {duel} />
    </section>
    <OddsSide {duel} role="target" />
  </div>
</div>

<style>
  .page {
    gap: 12px;
    padding: 14px max(16px, calc((100% - 1320px) / 2)) 24px;
  }
  .duel {
    display: grid;
    grid-template-columns: minmax(228px, 1fr) minmax(0, 2.5fr) minmax(228px, 1fr);
    align-items: start;
    gap: 12px;
  }
</style>
