<!-- @component A fighter's odds against a target, as the game now stands. -->
<script lang="ts">
  import OddsField from "../advice/OddsField.svelte";
  import OddsTable from "../advice/OddsTable.svelte";
  import { api, type BattlePlace, type OddsRoll, type OddsView } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import type { SavedGame } from "./saved-game.svelte";

  interface Props {
    saved: SavedGame;
    roll: OddsRoll;
    who: BattlePlace;
    target: BattlePlace;
  }
  let { saved, roll, who, target }: Props = $props();
  const { id, revision } = $derived(saved.game);
  let given = $state<Record<string, string>>({});
  let wanted = $state<string>();
  const odds = load(() => (void revision, api.table_odds(id, { roll, who, target, given: { ...given } })));
  // A refused value must stay in view, to be mended.
  let last: OddsView | undefined;
  const view = $derived((last = odds.value ?? last));
  const row = $derived(view?.rows.find((own) => own.id === wanted) ?? view?.rows[0]);
  const lacks = $derived(view?.values.some(({ value }) => value === null));
</script>

{#if odds.error}<p class="notice bad" role="alert">{odds.error}</p>{/if}
{#if view && row}
  {#if !odds.error}<OddsTable {view} shown={row.id} onshow={(own) => (wanted = own)} />{/if}
  <details>
    <summary class="small">
      {t("chances-circumstances")}{#if lacks}<span class="unsure">&nbsp;· {t("table-values-lack")}</span>{/if}
    </summary>
    <div class="fields">
      {#each ["fighter", "target"] as const as role (role)}
        <div role="group" aria-label={view[role]}>
          <p class="rubric">{view[role]}</p>
          {#each view.values.filter((own) => own.of === role) as value (value.key)}
            <OddsField {value} typed={given[value.key]} onenter={(text) => (given[value.key] = text)} />
          {/each}
        </div>
      {/each}
    </div>
  </details>
{:else if view}
  <p class="small muted">{t("chances-no-roll", { name: view.fighter, roll })}</p>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr));
    gap: 8px 16px;
    margin-top: 6px;
  }
  .fields > div {
    display: grid;
    align-content: start;
    gap: 3px;
  }
</style>
