<script lang="ts">
  import type { Route } from "../lib/nav.svelte";

  let { route }: { route: Extract<Route, { screen: "campaigns" }> } = $props();
</script>

<h1>{route.screen}</h1>
