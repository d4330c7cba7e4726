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
  import { narrow } from "../lib/narrow";
  import Target from "@lucide/svelte/icons/crosshair";
  import Percent from "@lucide/svelte/icons/percent";
  import Sword from "@lucide/svelte/icons/sword";
  import Panes from "../lib/Panes.svelte";

  let { route }: { route: Extract<Route, { screen: "odds" }> } = $props();
  // svelte-ignore state_referenced_locally (the screen is made anew for each route)
  const duel = new Duel(route.warband, route.fighter);
  let pane = $state<"fighter" | "results" | "target">("results");
  const shows = (own: typeof pane) => !narrow.current || pane === own;
  const games = $derived(session.games.map(({ id, name }) => ({ id, label: name })));
  const rolls = $derived(duel.rolls.map((id) => ({ id, label: t(`chances-${id}`) })));
</script>

<div class="screen" data-game={duel.game} data-deep>
  <div class="page">
    <div class="row wrap head">
      {#if route.warband || narrow.current}<IconButton
          icon={Back}
          label={t("back")}
          onclick={() => nav.back()}
        />{/if}
      <h1 class="grow">{t("nav-odds")}</h1>
      {#if narrow.current}<select
          aria-label={t("chances-game")}
          bind:value={() => duel.game, (game) => duel.play(game)}
        >
          {#each games as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>{:else}<Chips
          label={t("chances-game")}
          bare
          options={games}
          value={duel.game}
          onchange={(game) => duel.play(game)}
        />{/if}
    </div>
    <div class="duel">
      {#if shows("fighter")}<OddsSide {duel} role="fighter" />{/if}
      <section hidden={!shows("results")} class="panel stack" aria-label={t("chances-results")}>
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
        {#if narrow.current}<h2 class="sr-only">{t("chances-results")}</h2>{/if}
        <OddsResults {duel} />
      </section>
      {#if shows("target")}<OddsSide {duel} role="target" />{/if}
    </div>
  </div>
  {#if narrow.current}<Panes
      bind:value={pane}
      panes={[
        { id: "fighter", label: duel.view?.fighter ?? t("chances-fighter"), icon: Sword },
        { id: "results", label: t("chances-results"), icon: Percent },
        { id: "target", label: duel.view?.target ?? t("chances-target"), icon: Target },
      ]}
    />{/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .page {
    min-height: 0;
    gap: 12px;
    padding: 14px max(16px, calc((100% - 1320px) / 2)) 24px;
  }
  .duel {
    display: grid;
    grid-template-columns: minmax(228px, 1fr) minmax(0, 2.5fr) minmax(228px, 1fr);
    align-items: start;
    gap: 12px;
  }
  @media (max-width: 900px) {
    .page {
      padding: 6px 8px 16px;
    }
    .duel {
      grid-template-columns: minmax(0, 1fr);
    }
    .head {
      gap: 0;
    }
    h1 {
      font-size: 22px;
    }
  }
</style>
