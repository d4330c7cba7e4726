<!-- @component Asks how a fighter left the field, and who did it. One tap answers. -->
<script lang="ts">
  import type { BattleView, Culprit, Exit, Fate } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";

  interface Props {
    battle: BattleView;
    side: number;
    at: number;
    /** With nothing, he stays as he is. */
    onanswer: (exit?: Exit) => unknown;
    onundo: () => unknown;
  }
  let { battle, side, at, onanswer, onundo }: Props = $props();
  const FATES: Fate[] = ["out", "fled", "dead"];
  const fighter = $derived(battle.sides[side]?.fighters[at]);
  /** The rules took him out, and not the players. */
  const befell = $derived(fighter?.exit?.answered === false);
  let fate = $derived(fighter?.exit?.fate ?? "out");

  const answer = (by: Culprit | null) => onanswer({ fate, by, answered: true });
</script>

<Dialog
  title={t("table-who", { name: fighter?.face.name ?? "" })}
  width={600}
  onclose={() => (befell ? answer(null) : onanswer())}
>
  <div class="chips" role="radiogroup" aria-label={t("table-fate")}>
    {#each FATES as each (each)}
      <label class="chip large">
        <input type="radio" name="fate" value={each} bind:group={fate} />{t(`table-fate-${each}`)}
      </label>
    {/each}
  </div>
  {#each battle.sides as warband, enemy (enemy)}
    {#if enemy !== side}
      <section class="stack">
        <h3 class="rubric">{warband.name}</h3>
        <div class="row wrap">
          {#each warband.fighters as { face }, culprit (culprit)}
            <button type="button" class="btn large" onclick={() => answer({ side: enemy, fighter: culprit })}>
              <span class="clip">{face.name}</span>
            </button>
          {/each}
          <button
            type="button"
            class="btn large quiet"
            onclick={() => answer({ side: enemy, fighter: null })}
          >
            {t("table-by-warband")}
          </button>
        </div>
      </section>
    {/if}
  {/each}
  {#snippet buttons()}
    {#if befell}<button type="button" class="btn large quiet" onclick={onundo}>{t("table-slip")}</button>{/if}
    <button type="button" class="btn large" onclick={() => answer(null)}>{t("table-by-nobody")}</button>
  {/snippet}
</Dialog>

<style>
  .btn {
    max-width: 100%;
  }
</style>
