<script lang="ts">
  import { onMount } from "svelte";
  import { api, refusal } from "../lib/api";
  import { nav, type Route } from "../lib/nav.svelte";
  import { elsewhere, onChange } from "../lib/news.svelte";
  import Campaign from "./Campaign.svelte";
  import CampaignList from "./CampaignList.svelte";
  import { amending, openSeason, TABS, type Season } from "./season.svelte";

  let { route }: { route: Extract<Route, { screen: "campaigns" }> } = $props();

  let season = $state.raw<Season>();
  let error = $state<string>();

  /** Takes the player to the place that the address names. One that names none is where he left off. */
  async function open() {
    const { id, tab, warband, report, table, amends } = route;
    if (!id) return;
    try {
      const [view, club] = await Promise.all([api.open_campaign(id), api.campaign_club(id)]);
      const opened = openSeason(view);
      [opened.club, opened.telling, opened.projecting] = [club, undefined, undefined];
      if (tab) [opened.tab, opened.warband] = [TABS.find((own) => own === tab) ?? "standings", warband];
      if (amends) opened.reporting = club.reports.filter((own) => own.id === amends).map(amending)[0];
      else if (table) {
        const proposed = club.reports.some((own) => own.table === table && !own.declined);
        const recorded = proposed || (await api.table_game(table)).battle?.reported;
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
    const report =
      reporting && !reporting.table && !reporting.amends ? (reporting.correcting ?? "new") : undefined;
    // Back must not open again a report that has just been left.
    const closed = !reporting && /[?&](report|table|amends)=/.test(location.hash);
    nav.note(
      {
        screen: "campaigns",
        id: route.id,
        tab,
        warband,
        report,
        table: reporting?.table,
        amends: reporting?.amends,
      },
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
