<!-- @component How many games a fighter misses. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MemberView } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  let {
    season,
    warband,
    member,
    onclose,
  }: { season: Season; warband: string; member: MemberView; onclose: () => void } = $props();
  const { id: fighter, name } = $derived(member.fighter);
  let games = $state(untrack(() => member.misses || 1));
  let reason = $state("");
</script>

<Ask
  title={t("season-of", { what: t("season-rest"), name })}
  confirm={t("season-confirm")}
  {onclose}
  run={() => season.enter({ rest: { warband, fighter, games, reason } })}
>
  <div class="row wrap">
    <label class="field">
      <span>{t("season-rest-games")}</span><input
        type="number"
        required
        min="0"
        max="99"
        bind:value={games}
      />
    </label>
    <label class="field grow">
      <span>{t("season-reason")}</span><input required={games > 0} maxlength="200" bind:value={reason} />
    </label>
  </div>
  <p class="muted small">{t("season-rest-hint")}</p>
</Ask>
