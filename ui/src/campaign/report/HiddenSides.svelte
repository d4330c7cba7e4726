<!-- @component A report names the opponent's fighters, so it waits for her to show her list. -->
<script lang="ts">
  import { api, type FormWarband } from "../../lib/api";
  import { attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";

  let { season, playing }: { season: Season; playing: FormWarband[] } = $props();

  const name = $derived(playing.flatMap(({ hidden, name }) => (hidden ? [name] : [])).join(", "));
  const asked = $derived(
    season.club?.games.find(({ names }) => playing.every(({ name }) => names.includes(name))),
  );

  let sent = $state(false);

  async function ask() {
    const warbands = playing.map(({ id }) => id);
    await attempt<unknown>(
      asked ? api.table_agree(asked.id) : api.table_start_campaign(season.view.id, warbands),
    );
    await season.reload();
    sent = asked !== undefined;
  }
</script>

<div class="notice unsure stack">
  <p>{t("club-hidden-list", { name })}</p>
  {#if sent && !asked}<p role="status"><b>{t("club-game-declined")}</b></p>{/if}
  {#if asked && !asked.may_agree}<p role="status"><b>{t("club-game-waits")}</b></p>
  {:else}<button class="btn primary" disabled={playing.length < 2} onclick={ask}>
      {t(asked ? "club-agree" : "club-ask-to-play")}
    </button>{/if}
</div>
