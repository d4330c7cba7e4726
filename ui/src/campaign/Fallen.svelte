<!-- @component The roll of the dead. -->
<script lang="ts">
  import Skull from "@lucide/svelte/icons/skull";
  import Empty from "../lib/Empty.svelte";
  import { day, t } from "../lib/words";
  import type { Season } from "./season.svelte";

  let { season }: { season: Season } = $props();
</script>

{#if season.view.dead.length}
  <ul class="plain">
    {#each season.view.dead as { warband, warband_name, fighter, name, date, end, games, felled }, at (at)}
      <li class="panel">
        <p class="cross" aria-hidden="true">†</p>
        <h2><button onclick={() => season.show(warband, fighter)}>{name}</button></h2>
        <p class="muted">{warband_name}</p>
        <p><i>{end}</i></p>
        <p class="muted small">{day(date)} · {t("season-career", { games, felled })}</p>
      </li>
    {/each}
  </ul>
{:else}
  <Empty icon={Skull} title={t("season-no-dead")} text={t("season-no-dead-hint")} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: 12px;
  }
  li {
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cross {
    color: var(--accent);
    font: 600 24px/1 var(--serif);
  }
  button:hover {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
