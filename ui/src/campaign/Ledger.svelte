<script lang="ts">
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import Entries from "./Entries.svelte";
  import type { Season } from "./season.svelte";

  let { season }: { season: Season } = $props();
  let warband = $state<string | null>(null);
  let gamesOnly = $state(false);
  let most = $state(40);
  const log = load(() => api.campaign_log(season.view.id, warband, gamesOnly, most));
</script>

<div class="row wrap">
  <select aria-label={t("season-warband")} bind:value={warband}>
    <option value={null}>{t("season-all-warbands")}</option>
    {#each season.view.standings as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <label class="check"><input type="checkbox" bind:checked={gamesOnly} />{t("season-games-only")}</label>
</div>
{#if log.error}
  <p class="notice bad" role="alert">{log.error}</p>
{:else if log.value?.count === 0}
  <p class="muted">{t("season-no-entry")}</p>
{:else if log.value}
  <Entries {season} entries={log.value.entries} />
  {#if log.value.count > most}
    <button class="btn" onclick={() => (most *= 2)}>
      {t("library-more", { count: log.value.count - most })}
    </button>
  {/if}
{/if}
