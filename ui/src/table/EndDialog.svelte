<script lang="ts">
  import type { BattleView } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";

  interface Props {
    battle: BattleView;
    onend: (winner: number | null) => unknown;
    onclose: () => void;
  }
  let { battle, onend, onclose }: Props = $props();
  const DRAW = -1;
  const { points } = $derived(battle.score);
  const ahead = $derived(points.flatMap((own, side) => (own === Math.max(...points) ? [side] : [])));
  let winner = $derived(ahead.length === 1 ? ahead[0] : (battle.last_side ?? undefined));
</script>

<Dialog
  title={t("table-who-won")}
  {onclose}
  onsubmit={() => winner !== undefined && onend(winner === DRAW ? null : winner)}
>
  <div class="chips" role="radiogroup" aria-label={t("table-who-won")}>
    {#each battle.sides as { name }, side (side)}
      <label class="chip large name">
        <input type="radio" name="winner" value={side} bind:group={winner} />{name}{points.length
          ? ` · ${points[side]}`
          : ""}
      </label>
    {/each}
    <label class="chip large">
      <input type="radio" name="winner" value={DRAW} bind:group={winner} />{t("table-drawn")}
    </label>
  </div>
  {#if battle.campaign}<p class="muted">{t("table-report-next")}</p>{/if}
  {#snippet buttons()}
    <button class="btn large primary" disabled={winner === undefined}>{t("table-end")}</button>
  {/snippet}
</Dialog>
