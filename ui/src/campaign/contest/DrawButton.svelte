<!-- @component Opens the builder on a warband's list for the next round. -->
<script lang="ts">
  import { api } from "../../lib/api";
  import { nav } from "../../lib/nav.svelte";
  import { attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";

  let { season, warband }: { season: Season; warband: string } = $props();
  const standing = $derived(season.view.standings.find(({ id }) => id === warband));

  async function draw() {
    const id = await attempt(api.draw_from_entry(season.view.id, warband));
    if (id) nav.go({ screen: "builder", id });
  }
</script>

{#if standing?.draws && standing.acts && !standing.retired}
  <button class="btn" onclick={draw}>{t("round-draw")}</button>
{/if}
