<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignWarband } from "../../lib/api";
  import { load } from "../../lib/load.svelte";
  import VerdictBadge from "../../lib/VerdictBadge.svelte";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  let { season, warband, onclose }: { season: Season; warband: CampaignWarband; onclose: () => void } =
    $props();
  const living = $derived(warband.members.filter(({ fate }) => fate === "serving"));
  let fighters = $state(
    untrack(() => living.filter(({ reserve }) => !reserve).map(({ fighter }) => fighter.id)),
  );
  const checked = load(() => api.campaign_line_up(season.view.id, warband.id, [...fighters]));
</script>

<Ask
  title={t("season-line-up")}
  confirm={t(checked.value?.verdict === "illegal" ? "season-force" : "season-confirm")}
  disabled={!fighters.length}
  {onclose}
  run={() => season.enter({ line_up: { warband: warband.id, fighters, force: true } })}
>
  <fieldset class="field">
    <legend>{t("season-line-up-hint")}</legend>
    {#each living as { fighter } (fighter.id)}
      <label class="check">
        <input type="checkbox" value={fighter.id} bind:group={fighters} />
        <span class="grow clip">{fighter.name}</span><span class="muted">{fighter.cost}</span>
      </label>
    {/each}
  </fieldset>
  {#if checked.value}
    {const { total, budget, verdict, findings } = $derived(checked.value)}
    <div role="status">
      <p class="row">
        <span class="grow"><VerdictBadge {verdict} /></span><b>
          {total}{budget === null ? "" : ` / ${budget}`}
        </b>
      </p>
      {#each findings.filter(({ severity }) => severity !== "warning") as { message }, at (at)}
        <p class="small">{message}</p>
      {/each}
    </div>
  {/if}
</Ask>
