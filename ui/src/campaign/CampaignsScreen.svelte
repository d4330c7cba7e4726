<script lang="ts">
  import { onMount } from "svelte";
  import { api, refusal } from "../lib/api";
  import { nav, type Route } from "../lib/nav.svelte";
  import { elsewhere, onChange } from "../lib/news.svelte";
  import Campaign from "./Campaign.svelte";
  import CampaignList from "./CampaignList.svelte";
  import { openSeason, TABS, type Season } from "./season.svelte";

  let { route }: { route: Extract<Route, { screen: "campaigns" }> } = $props();

  let season = $state.raw<Season>();
  let error = $state<string>();

  /** Takes the player to the place that the address names. One that names none is where he left off. */
  async function open() {
    const { id, tab, warband, report, table } = route;
    if (!id) return;
    try {
      const opened = openSeason(await api.open_campaign(id));
      if (tab) [opened.tab, opened.warband] = [TABS.find((own) => own === tab) ?? "standings", warband];
      if (table) {
        const recorded = (await api.table_game(table)).battle?.reported;
        opened.reporting = recorded ? undefined : { given: await api.table_report(table), table };
      } else if (tab)
        opened.reporting = report ? { correcting: report === "new" ? undefined : report } : undefined;
      season = opened;
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  onMount(open);
  onChange(
    elsewhere("campaign", () => route.id),
    () => season?.reload(),
  );

  let arrived = false;
  $effect(() => {
    if (!season) return;
    const { tab, warband, reporting } = season;
    const report = reporting && !reporting.table ? (reporting.correcting ?? "new") : undefined;
    // Back must not open again a report that has just been left.
    const closed = !reporting && /[?&](report|table)=/.test(location.hash);
    nav.note(
      { screen: "campaigns", id: route.id, tab, warband, report, table: reporting?.table },
      !arrived || closed,
    );
    arrived = true;
  });
</script>

{#if !route.id}
  <CampaignList />
{:else if season}
  <Campaign {season} />
{:else if error}
  <div class="page"><p class="notice bad" role="alert">{error}</p></div>
{/if}
