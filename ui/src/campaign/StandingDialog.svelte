<!-- @component Why a warband stands where it does, and what an organiser can change of that. -->
<script lang="ts">
  import { refusal, type CampaignAction, type StandingView } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import type { Season } from "./season.svelte";

  let { season, standing, onclose }: { season: Season; standing: StandingView; onclose: () => void } =
    $props();
  const { id: warband, tally, retired } = $derived(standing);
  let amount = $state<number | null>(null);
  let reason = $state("");
  let error = $state<string>();

  async function enter(action: CampaignAction) {
    const close = onclose;
    await season.enter(action).then(close, (failure: unknown) => (error = refusal(failure).message));
  }
</script>

<Dialog
  title="{standing.rank}. {standing.name}"
  {error}
  {onclose}
  onsubmit={() => amount && enter({ points: { warband, amount, reason } })}
>
  {#if tally}
    <p><b class="serif">{t("contest-has-points", { count: tally.points })}</b></p>
    <ul class="plain">
      {#each standing.why as line, at (at)}<li>{line}</li>{/each}
    </ul>
    <p class="muted">
      {season.view.contest.ties?.map((tie) => `${t(`contest-${tie}`)} ${tally[tie]}`).join(" · ")}
    </p>
  {/if}
  {#if session.organises && tally}
    <div class="row wrap give">
      <label class="field">
        <span>{t("contest-give-points")}</span><input
          type="number"
          required
          min="-1000"
          max="1000"
          bind:value={amount}
        />
      </label>
      <label class="field grow">
        <span>{t("season-reason")}</span><input required maxlength="200" bind:value={reason} />
      </label>
      <button class="btn" disabled={!amount}>{t("season-confirm")}</button>
    </div>
  {/if}
  {#if session.organises}
    <p class="muted small">{t("contest-retire-hint")}</p>
    <div class="row">
      <button type="button" class="btn" onclick={() => enter({ retire: { warband, retired: !retired } })}>
        {t(retired ? "contest-come-back" : "contest-retire")}
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .give {
    align-items: end;
  }
</style>
