<!-- @component A lasting injury, or a characteristic changed by hand. -->
<script lang="ts">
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
  let reason = $state("");
  let stat = $state<string | null>(null);
  const now = $derived(Number(member.stats.find(({ id }) => id === stat)?.reminder ?? 0));
  let value = $derived(now);
</script>

<Ask
  title={t("season-of", { what: t("season-alter"), name })}
  confirm={t("season-confirm")}
  disabled={stat !== null && value === now}
  {onclose}
  run={() => season.enter({ alter: { warband, fighter, stat, by: value - now, reason } })}
>
  <label class="field">
    <span>{t("season-reason")}</span>
    <input required maxlength="200" placeholder={t("season-alter-example")} bind:value={reason} />
  </label>
  <div class="row wrap">
    <label class="field grow">
      <span>{t("season-alter-stat")}</span>
      <select bind:value={stat}>
        <option value={null}>{t("season-alter-none")}</option>
        {#each member.stats as { id, label, reminder } (id)}<option value={id}>
            {label} ({reminder})
          </option>{/each}
      </select>
    </label>
    {#if stat}<label class="field">
        <span>{t("season-alter-value")}</span><input type="number" required min="0" max="99" bind:value />
      </label>{/if}
  </div>
</Ask>
