<script lang="ts">
  import type { Route } from "../lib/nav.svelte";

  let { route }: { route: Extract<Route, { screen: "odds" }> } = $props();
</script>

<h1>{route.screen}</h1>
