<!-- @component The miniatures that a list lacks, once the player has marked any of this game's. -->
<script lang="ts">
  import { api, type Lack, type Shelf } from "../lib/api";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { game, shelf }: { game: string; shelf: Shelf | undefined } = $props();
  const lacking = $derived(shelf?.lacking ?? []);
  const count = $derived(lacking.reduce((sum, lack) => sum + lack.fielded - lack.owned, 0));

  async function own({ profile, fielded, owned }: Lack) {
    const count = (shelf?.owned[profile] ?? 0) + fielded - owned;
    await attempt(api.set_owned(game, profile, Math.min(count, 999)));
  }
</script>

{#if Object.keys(shelf?.owned ?? {}).length}
  {#if count}
    <details class="small">
      <summary class="muted">{t("catalog-lacking", { count })}</summary>
      <ul class="plain">
        {#each lacking as lack (lack.profile)}
          <li class="row">
            <span class="grow">{lack.fielded - lack.owned} × {lack.name}</span>
            <button class="btn small" onclick={() => own(lack)}>
              {t("catalog-own-it", { count: lack.fielded - lack.owned })}<span class="sr-only">
                : {lack.name}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </details>
  {:else}
    <p class="muted small">{t("catalog-lacks-nothing")}</p>
  {/if}
{/if}

<style>
  details,
  p {
    padding: 4px 8px;
  }
  ul {
    display: grid;
    gap: 3px;
    padding-left: 14px;
  }
</style>
