<!-- @component Gold, experience or reputation entered by hand, with its reason. -->
<script lang="ts">
  import type { CampaignAction } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  interface Props {
    season: Season;
    warband: string;
    what: "gold" | "experience" | "reputation";
    fighter: string | null;
    name: string;
    onclose: () => void;
  }
  let { season, warband, what, fighter, name, onclose }: Props = $props();
  let amount = $state<number | null>(null);
  let reason = $state("");

  function action(): CampaignAction {
    const entered = { warband, amount: amount ?? 0, reason };
    if (what === "gold" || fighter === null) return { gold: { ...entered, fighter } };
    return what === "experience"
      ? { experience: { ...entered, fighter } }
      : { reputation: { ...entered, fighter } };
  }
</script>

<Ask
  title={t("season-of", { what: t(what === "gold" ? "season-purse" : `season-${what}`), name })}
  confirm={t("season-confirm")}
  {onclose}
  run={() => season.enter(action())}
>
  <div class="row">
    <label class="field">
      <span>{t("season-sum")}</span><input
        type="number"
        required
        min="-1000000"
        max="1000000"
        bind:value={amount}
      />
    </label>
    <label class="field grow">
      <span>{t("season-reason")}</span><input required maxlength="200" bind:value={reason} />
    </label>
  </div>
  <p class="muted small">{t("season-by-hand-hint")}</p>
</Ask>
