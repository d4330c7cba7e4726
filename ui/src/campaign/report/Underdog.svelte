<!-- @component Names the warband whose line-up has the lowest rating, in a game that rates fighters. -->
<script lang="ts">
  import type { FormWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import type { Sheet } from "./sheet";

  let { sheet, playing }: { sheet: Sheet; playing: FormWarband[] } = $props();

  const ratings = $derived(
    playing.map(({ id, name, fighters }) => {
      const fielded = fighters.filter((fighter) => sheet.sides[id]?.lines[fighter.id]?.played);
      return { name, rating: fielded.reduce((sum, { rating }) => sum + (rating ?? NaN), 0) };
    }),
  );
  const [lowest, next] = $derived(
    ratings.every(({ rating }) => rating > 0) ? ratings.toSorted((a, b) => a.rating - b.rating) : [],
  );
</script>

{#if lowest && next && lowest.rating < next.rating}
  <p class="muted small">
    {t("season-underdog", { name: lowest.name, own: lowest.rating, other: next.rating })}
  </p>
{/if}
