<!-- @component Asks who is present, then pairs a round. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  let { season, again, onclose }: { season: Season; again: boolean; onclose: () => void } = $props();
  const { rounds, terms } = untrack(() => season.view.contest);
  const round = untrack(() => rounds.length + Number(!again));
  const warbands = $derived(
    season.view.standings
      .filter(({ retired }) => !retired)
      .toSorted((a, b) => (a.player || a.name).localeCompare(b.player || b.name)),
  );
  let absent = $state.raw(untrack(() => (again && rounds.at(-1)?.absent) || []));
  const count = $derived(warbands.filter(({ id }) => !absent.includes(id)).length);
</script>

<Ask
  title={t("contest-pair", { round })}
  confirm={t("contest-pair-confirm")}
  width={600}
  disabled={count < 2}
  {onclose}
  run={() => season.step(round, { pair: { absent, again } })}
>
  <fieldset class="field">
    <legend>{t("contest-present", { count })}</legend>
    <div class="present">
      {#each warbands as { id, name, player } (id)}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={
              () => !absent.includes(id),
              (here) => (absent = here ? absent.filter((own) => own !== id) : [...absent, id])
            }
          />
          <span class="clip"><b>{player || name}</b> <span class="muted small">{player && name}</span></span>
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="row">
    <button
      type="button"
      class="btn small"
      onclick={() => (absent = absent.length ? [] : warbands.map(({ id }) => id))}
    >
      {t(absent.length ? "contest-all-present" : "contest-none-present")}
    </button>
  </div>
  {#if count % 2 && count > 1}<p class="muted small">
      {t(terms.system === "round_robin" && absent.length ? "contest-odd-robin" : "contest-odd")}
    </p>{/if}
  {#if terms.tournament && !rounds.length}<p class="muted small">{t("contest-will-lock")}</p>{/if}
</Ask>

<style>
  .present {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
    column-gap: 12px;
  }
</style>
