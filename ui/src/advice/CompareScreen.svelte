<!-- @component Two warbands side by side. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import { api } from "../lib/api";
  import Emblem from "../lib/Emblem.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { nav, type Route } from "../lib/nav.svelte";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import WarbandPicker from "../lib/WarbandPicker.svelte";
  import { t } from "../lib/words";
  import Balance from "./Balance.svelte";

  let { route }: { route: Extract<Route, { screen: "compare" }> } = $props();
  // svelte-ignore state_referenced_locally (the screen is made anew for each route)
  let ids = $state<(string | undefined)[]>([route.warband, undefined]);
  const sides = [0, 1].map((at) => load(() => (ids[at] ? api.measure_warband(ids[at]) : undefined)));
  const [left, right] = $derived(sides.map((side) => side.value));
</script>

<div class="page" data-game={(left ?? right)?.game}>
  <div class="row">
    <IconButton icon={Back} label={t("back")} onclick={() => nav.back()} />
    <h1>{t("comparing-title")}</h1>
  </div>
  <div class="sides">
    {#each sides as side, at (at)}
      {const warband = $derived(side.value)}
      {const other = $derived(sides[1 - at]?.value)}
      <section
        class={["panel stack", { second: at === 1 }]}
        aria-label={t("comparing-side", { number: at + 1 })}
      >
        {#if side.error}<p class="notice bad" role="alert">{side.error}</p>{/if}
        {#if warband}
          <div class="row">
            <Emblem game={warband.game} faction={warband.faction_id} size={40} />
            <div class="grow">
              <h2>{warband.name}</h2>
              <p class="row wrap muted">{warband.faction ?? ""} <VerdictBadge verdict={warband.verdict} /></p>
            </div>
          </div>
          <ul class="plain grow">
            {#each warband.fighters as { name, heads, cost }, line (line)}
              <li class="row"><span class="grow clip">{heads > 1 ? `${heads} × ` : ""}{name}</span>{cost}</li>
            {/each}
          </ul>
          <button class="btn" onclick={() => (ids[at] = undefined)}>{t("comparing-change")}</button>
        {:else if !ids[at] || side.error}
          <h2>{t("comparing-pick")}</h2>
          <WarbandPicker game={other?.game} onpick={({ id }) => (ids[at] = id)} />
        {/if}
      </section>
    {/each}
    {#if left && right}<Balance {left} {right} />{/if}
  </div>
</div>

<style>
  .sides {
    display: flex;
    gap: 12px;
  }
  section {
    flex: 1;
    min-width: 0;
    border-top: 3px solid var(--accent);
  }
  .second {
    order: 1;
    border-top-color: var(--edge);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  li {
    padding: 3px 0;
    border-top: 1px dotted var(--line);
  }
  @media (max-width: 900px) {
    .sides {
      flex-direction: column;
    }
    .sides > :global(*) {
      flex: none;
    }
  }
</style>
