<!-- @component Card values that players have typed in, for an organiser to accept. -->
<script lang="ts">
  import { api, type CardProposal } from "../lib/api";
  import GameIcon from "../lib/GameIcon.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { cards }: { cards: CardProposal[] } = $props();
</script>

<section class="panel stack">
  <h2 class="rubric">{t("club-cards")}</h2>
  {#each cards as { id, game, card, by, values } (id)}
    <div class="card" role="group" aria-label={card}>
      <p class="row">
        <GameIcon {game} size={24} /><span class="grow">
          <b>{card}</b> <span class="muted small">{t("club-typed-by", { name: by })}</span>
        </span>
      </p>
      <dl>
        {#each values as { label, text, instead_of } (label)}
          <div>
            <dt class="muted small">{label}</dt>
            <dd>
              <b>{text || "—"}</b>{#if instead_of !== null}&nbsp;<span class="unsure small">
                  {t("catalog-instead", { was: instead_of })}
                </span>{/if}
            </dd>
          </div>
        {/each}
      </dl>
      <div class="row">
        <button class="btn small primary" onclick={() => attempt(api.decide_values(game, id, true))}>
          {t("club-accept")}
        </button>
        <button class="btn small" onclick={() => attempt(api.decide_values(game, id, false))}>
          {t("club-decline")}
        </button>
      </div>
    </div>
  {:else}
    <p class="muted">{t("club-no-cards")}</p>
  {/each}
</section>

<style>
  .card {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .card + .card {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
</style>
