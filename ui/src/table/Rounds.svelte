<!-- @component The rounds played so far. -->
<script lang="ts">
  import type { RaceView } from "../lib/api";
  import { t } from "../lib/words";

  let { race }: { race: RaceView } = $props();
</script>

<section class="panel">
  <h2 class="rubric">{t("table-hands")}</h2>
  <table class="ledger">
    <thead>
      <tr>
        <th>{t("table-hand-column")}</th>
        <th>{t("table-loot-column")}</th>
        {#each race.players as { name }, seat (seat)}<th class="number name">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each race.rounds as { loot, winner, values }, round (round)}
        <tr>
          <td>{round + 1}</td>
          <td>{loot.name}</td>
          {#each values as value, seat (seat)}
            <td class="number">
              {#if seat === winner}<span class="tag">+{t("table-gold", { gold: loot.gold })}</span>{/if}
              {String(value).replace("-", "−")}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
