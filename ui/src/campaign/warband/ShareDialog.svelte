<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignWarband } from "../../lib/api";
  import { load } from "../../lib/load.svelte";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import { numberSlip } from "../numbers";
  import Parts from "../Parts.svelte";
  import type { Season } from "../season.svelte";

  let { season, warband, onclose }: { season: Season; warband: CampaignWarband; onclose: () => void } =
    $props();
  let amount = $state<number | null>(untrack(() => Math.max(warband.purse - warband.debts, 0)));
  const action = $derived({ share: { warband: warband.id, amount: amount ?? 0 } });
  const slip = $derived(numberSlip(t("season-share-sum"), amount));
  const preview = load(() => (slip ? undefined : api.campaign_preview(season.view.id, action, false)));
  // Each fighter's line says what the chest's would.
  const parts = $derived(
    preview.value?.parts.map((part) => ({ ...part, lines: part.fighters.length ? [] : part.lines })),
  );
</script>

<Ask
  title={t("season-share")}
  confirm={t("season-confirm")}
  disabled={!parts}
  {onclose}
  run={() => season.enter(action)}
>
  <label class="field">
    <span>{t("season-share-sum")}</span><input type="number" min="0" max="1000000" bind:value={amount} />
  </label>
  <p class="muted small">{t("season-share-hint")}</p>
  {#if slip}<p class="notice unsure">{slip}</p>{:else if parts}<Parts {parts} />{:else if preview.error}<p
      class="notice unsure"
    >
      {preview.error}
    </p>{/if}
</Ask>
