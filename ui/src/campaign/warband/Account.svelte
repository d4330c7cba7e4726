<script lang="ts">
  import Sheet from "@lucide/svelte/icons/sheet";
  import { saveAs, type CampaignWarband } from "../../lib/api";
  import { saving } from "../../lib/toasts.svelte";
  import { day, signed, t } from "../../lib/words";
  import type { Season } from "../season.svelte";

  let { season, warband }: { season: Season; warband: CampaignWarband } = $props();
  let most = $state(15);
  const lines = $derived(warband.account.slice(-most).reverse());
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="rubric grow">{t("season-account")}</h2>
    <button
      class="btn small"
      onclick={() => saving(saveAs("export_account", season.view.id, warband.id, null))}
    >
      <Sheet />{t("season-csv")}
    </button>
  </div>
  <table class="ledger">
    <thead>
      <tr>
        <th>{t("season-date")}</th>
        <th>{t("season-reason")}</th>
        <th class="number">{t("season-sum")}</th>
        <th class="number">{t("season-balance")}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines as { date, game, reason, amount, balance }, at (at)}
        <tr>
          <td class="muted small date">{day(date)}</td>
          <td class="reason" title={game}>{reason}</td>
          <td class={["number", amount < 0 ? "bad" : "good"]}>{signed(amount)}</td>
          <td class="number"><b>{balance}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if warband.account.length > most}
    <button class="btn" onclick={() => (most *= 4)}>
      {t("library-more", { count: warband.account.length - most })}
    </button>
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  .date {
    width: 96px;
    white-space: nowrap;
  }
  .reason {
    overflow-wrap: anywhere;
  }
  @media (max-width: 900px) {
    .date {
      width: 56px;
      white-space: normal;
    }
  }
</style>
