<script lang="ts">
  import OfferBrowser from "../../builder/offers/OfferBrowser.svelte";
  import type { CampaignWarband, Edit } from "../../lib/api";
  import Dialog from "../../lib/Dialog.svelte";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  let { counter, warband, onclose }: { counter: Counter; warband: CampaignWarband; onclose: () => void } =
    $props();
  const { view, rules } = $derived(counter.season);
  const sections = $derived([...warband.recruits, ...warband.choices]);

  async function take(edit: Edit) {
    // It closes first: a toast under a modal dialog could not be reached.
    const taking = counter.take(warband, sections, edit);
    if (counter.asking?.what === "hire") onclose();
    await taking;
  }
</script>

<Dialog title={t("season-hire-for", { purse: warband.purse })} width={520} {onclose}>
  <div class="offers">
    <OfferBrowser
      game={view.season.game}
      label={t("builder-search-profiles")}
      {sections}
      source={{ campaign: { id: view.id, warbands: [warband.id] } }}
      room={rules.trade ? warband.purse : null}
      brief
      onedit={take}
    />
  </div>
</Dialog>

<style>
  .offers {
    display: flex;
    flex-direction: column;
    height: min(520px, 68vh);
  }
  @media (max-width: 900px) {
    .offers {
      margin-inline: -14px;
    }
  }
</style>
