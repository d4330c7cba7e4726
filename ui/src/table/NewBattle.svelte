<!-- @component Picks the warbands of a game, from the library or from a campaign. -->
<script lang="ts">
  import { api, refusal } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { nav } from "../lib/nav.svelte";
  import WarbandPicker from "../lib/WarbandPicker.svelte";
  import { t } from "../lib/words";

  let { campaign, onclose }: { campaign?: string; onclose: () => void } = $props();
  /** A campaign's id; empty for the library. */
  let source = $derived(campaign ?? "");
  let picked = $state.raw<{ id: string; name: string; game?: string }[]>([]);
  let error = $state<string>();
  const ids = $derived(picked.map(({ id }) => id));
  const campaigns = load(async () => (await api.campaigns()).filter(({ deleted }) => !deleted));
  const joined = load(() => (source ? api.campaign_report_form(source, null) : undefined));

  function toggle(warband: (typeof picked)[number]) {
    picked = ids.includes(warband.id) ? picked.filter(({ id }) => id !== warband.id) : [...picked, warband];
  }

  async function start() {
    try {
      const id = await (source ? api.table_start_campaign(source, ids) : api.table_start(ids));
      nav.go({ screen: "table", id });
    } catch (failure) {
      error = refusal(failure).message;
    }
  }
</script>

<Dialog title={t("table-new-battle")} width={560} error={error ?? joined.error} {onclose} onsubmit={start}>
  {#if campaigns.value?.length}
    <label class="field">
      <span>{t("table-from")}</span>
      <select bind:value={source} onchange={() => ([picked, error] = [[], undefined])}>
        <option value="">{t("table-from-library")}</option>
        {#each campaigns.value as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if !source}
    <WarbandPicker game={picked[0]?.game} picked={ids} onpick={toggle} />
  {:else if joined.value}
    <div>
      {#each joined.value.warbands as warband (warband.id)}
        <label class="check">
          <input type="checkbox" checked={ids.includes(warband.id)} onchange={() => toggle(warband)} />
          <b class="name">{warband.name}</b>
          <span class="grow clip small muted">
            {warband.fighters.flatMap(({ name, reserve }) => (reserve ? [] : [name])).join(", ")}
          </span>
        </label>
      {:else}
        <p class="muted">{t("table-no-warbands")}</p>
      {/each}
    </div>
  {/if}
  {#snippet buttons()}
    <p class="grow muted name" aria-live="polite">
      {picked.length < 2 ? t("table-pick-two") : picked.map(({ name }) => name).join(" · ")}
    </p>
    <button class="btn large primary" disabled={picked.length < 2}>{t("table-start")}</button>
  {/snippet}
</Dialog>

<style>
  .check {
    min-height: 40px;
  }
  @media (max-width: 900px) {
    .check .clip {
      display: none;
    }
  }
</style>
