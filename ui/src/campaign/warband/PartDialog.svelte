<!-- @component Asks what comes back to the purse: a price, what was paid, or nothing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignAction, type Parting } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";
  import { session } from "../../lib/session.svelte";

  interface Props {
    season: Season;
    name: string;
    action: (parting: Parting) => CampaignAction;
    onclose: () => void;
  }
  let { season, name, action, onclose }: Props = $props();
  let how = $state<"sell" | "refund" | "remove">("remove");
  let price = $state<number | null>(null);

  async function yields(parting: Parting): Promise<number | undefined> {
    // A refusal shows when the player confirms.
    const preview = await api.campaign_preview(season.view.id, action(parting), false).catch(() => undefined);
    const [before, after] = preview?.parts[0]?.purse ?? [];
    return before === undefined || after === undefined ? undefined : after - before;
  }
  let value = $state<number>();
  let paid = $state<number>();
  untrack(() => {
    void yields({ sell: null }).then((sum) => (value = sum));
    void yields("refund").then((sum) => (paid = sum));
  });
</script>

<Ask
  title={t("season-part", { name })}
  confirm={t("season-confirm")}
  {onclose}
  run={() => season.enter(action(how === "sell" ? { sell: price } : how))}
>
  <fieldset class="field">
    <legend>{t("season-what-returns")}</legend>
    <label class="check">
      <input type="radio" name="how" value="remove" bind:group={how} />{t("season-for-nothing")}
    </label>
    <label class="check">
      <input type="radio" name="how" value="refund" bind:group={how} />{t("season-refund", {
        sum: paid ?? "…",
      })}
    </label>
    <div class="row">
      <label class="check">
        <input type="radio" name="how" value="sell" bind:group={how} />{t("season-sell")}
      </label>
      <input
        disabled={!session.organises}
        type="number"
        min="0"
        max="1000000"
        aria-label={t("season-price")}
        placeholder={value?.toString()}
        bind:value={price}
        oninput={() => (how = "sell")}
      />
    </div>
  </fieldset>
</Ask>
