<script lang="ts">
  import { untrack } from "svelte";
  import { api, refusal } from "../lib/api";
  import type { Route } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import Campaign from "./Campaign.svelte";
  import CampaignList from "./CampaignList.svelte";
  import { openSeason, type Season } from "./season.svelte";

  let { route }: { route: Extract<Route, { screen: "campaigns" }> } = $props();
  let season = $state.raw<Season>();
  let error = $state<string>();

  async function open() {
    if (!route.id) return;
    try {
      const opened = openSeason(await api.open_campaign(route.id));
      if (!season && route.report) opened.handOver(route.report, route.table);
      season = opened;
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  $effect(() => {
    void session.stamp;
    void untrack(open);
  });
</script>

{#if !route.id}
  <CampaignList />
{:else if season}
  <Campaign {season} />
{:else if error}
  <div class="page"><p class="notice bad" role="alert">{error}</p></div>
{/if}
