<!-- @component Stands in for every screen while the database cannot be opened: why, and the ways forward. -->
<script lang="ts">
  import LifeBuoy from "@lucide/svelte/icons/life-buoy";
  import { api, type Refusal } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import BackupTable from "./BackupTable.svelte";
  import ExportLibrary from "./ExportLibrary.svelte";
  import ImportLibrary from "./ImportLibrary.svelte";
  import ReplaceDialog from "./ReplaceDialog.svelte";

  let { trouble, retry }: { trouble: Refusal; retry: () => Promise<void> } = $props();

  const KINDS = ["store-damaged", "store-newer", "store-full", "store-read-only"];
  const kind = $derived(KINDS.includes(trouble.code) ? trouble.code : "other");
  /** The file itself is the trouble, so another may take its place. */
  const unreadable = $derived(kind === "store-damaged" || kind === "store-newer");

  const loaded = load(() => api.backups());
  const shelf = $derived(loaded.value);
  let afresh = $state(false);
  let tries = $state(0);

  async function again() {
    await retry();
    tries += 1;
  }
</script>

<div class="page">
  <div class="column stack">
    <h1 class="row"><LifeBuoy class="bad" />{t(`trouble-${kind}`)}</h1>
    <p class="notice bad" role="alert">{kind === "other" ? trouble.message : t(`trouble-${kind}-why`)}</p>
    {#if unreadable && shelf?.backups.length}
      <section class="panel stack">
        <h2 class="rubric">{t("trouble-restore")}</h2>
        <BackupTable {shelf} onreplaced={retry} />
      </section>
    {/if}
    <div class="row wrap">
      <button class={["btn", { primary: kind !== "store-damaged" }]} onclick={again}>
        {t("trouble-retry")}
      </button>
      {#if unreadable}
        <ImportLibrary now={null} onreplaced={retry} />
        <button class="btn" onclick={() => (afresh = true)}>{t("trouble-afresh")}</button>
      {:else if shelf?.library}
        <ExportLibrary />
      {/if}
    </div>
    <p class="bad" role="status">
      {#key tries}{tries > 0 ? t("trouble-still") : ""}{/key}
    </p>
    {#if shelf}<p class="muted small folder">{t("backups-folder", { folder: shelf.folder })}</p>{/if}
  </div>
</div>

{#if afresh}
  <ReplaceDialog
    title={t("trouble-afresh")}
    action={t("trouble-afresh-go")}
    now={null}
    after={{ warbands: 0, campaigns: 0 }}
    run={() => api.start_afresh()}
    ondone={retry}
    onclose={() => (afresh = false)}
  />
{/if}

<style>
  .column {
    gap: 16px;
    width: min(760px, 100%);
    margin: 24px auto 0;
  }
  h1 {
    gap: 12px;
  }
  .folder {
    overflow-wrap: anywhere;
  }
</style>
