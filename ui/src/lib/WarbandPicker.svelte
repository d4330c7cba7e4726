<!-- @component Finds a warband of the library. -->
<script lang="ts">
  import { any } from "./news.svelte";
  import { api, type WarbandSummary } from "./api";
  import Emblem from "./Emblem.svelte";
  import { load } from "./load.svelte";
  import SearchBox from "./SearchBox.svelte";
  import VerdictBadge from "./VerdictBadge.svelte";
  import { t } from "./words";

  interface Props {
    game?: string | null;
    /** Ids to show as picked. */
    picked?: string[];
    onpick: (warband: WarbandSummary) => unknown;
  }
  let { game = null, picked = [], onpick }: Props = $props();
  let text = $state("");
  const library = load(() => api.library({ text, game, deleted: false, most: 50 }), any("warband"));
</script>

<div class="stack">
  <SearchBox label={t("library-search")} bind:value={text} />
  <ul class="plain">
    {#each library.value?.warbands ?? [] as warband (warband.id)}
      <li>
        <button
          type="button"
          class="row"
          data-game={warband.game}
          data-faction={warband.faction_id}
          aria-pressed={picked.includes(warband.id)}
          onclick={() => onpick(warband)}
        >
          <Emblem game={warband.game} faction={warband.faction_id} size={24} />
          <span class="grow clip">
            <b>{warband.name}</b>
            <span class="muted">{[warband.faction, warband.player].filter(Boolean).join(" · ")}</span>
          </span>
          <span class="small"><VerdictBadge verdict={warband.verdict} /></span>
          <b>{warband.total}{warband.exact ? "" : "+"}</b>
        </button>
      </li>
    {:else}
      <li class="muted">
        {library.error ?? (library.loading ? "" : t(text ? "nothing-found" : "library-none-yet"))}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    max-height: 260px;
    overflow-y: auto;
  }
  button {
    width: 100%;
    padding: 6px 8px;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover,
  button[aria-pressed="true"] {
    background: var(--tint);
  }
  button[aria-pressed="true"] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
