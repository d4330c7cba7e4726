<script lang="ts">
  import type { Route } from "../lib/nav.svelte";
  import Game from "./Game.svelte";
  import Games from "./Games.svelte";
  import "./table.css";

  let { route }: { route: Extract<Route, { screen: "table" }> } = $props();
</script>

<div class="table">
  {#if route.id}<Game id={route.id} />{:else}<Games campaign={route.campaign} />{/if}
</div>
