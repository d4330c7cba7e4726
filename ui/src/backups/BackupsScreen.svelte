<script lang="ts">
  import Backup from "@lucide/svelte/icons/database-backup";
  import { api } from "../lib/api";
  import Empty from "../lib/Empty.svelte";
  import { load } from "../lib/load.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import BackupTable from "./BackupTable.svelte";
  import ExportLibrary from "./ExportLibrary.svelte";
  import ImportLibrary from "./ImportLibrary.svelte";
  import { holding } from "./words";

  const loaded = load(() => api.backups());
  const shelf = $derived(loaded.value);

  async function backUp() {
    if (await attempt(api.back_up_now())) announce(t("backups-taken"));
    loaded.reload();
  }

  const onreplaced = () => loaded.reload();
</script>

<div class="page">
  <div class="row">
    <h1 class="grow">{t("nav-backups")}</h1>
    <button class="btn primary" onclick={backUp}><Backup />{t("backups-take")}</button>
  </div>
  {#if loaded.error}<p class="notice bad" role="alert">{loaded.error}</p>{/if}
  {#if shelf}
    {#if shelf.trouble}
      <p class="notice bad" role="alert"><b>{t("backups-failing")}</b> {shelf.trouble.message}</p>
    {/if}
    <div class="columns">
      <section class="panel stack">
        <h2 class="rubric">{t("backups-here")}</h2>
        {#if shelf.backups.length > 0}
          <p class="muted">{t("backups-how")}</p>
          <BackupTable {shelf} {onreplaced} ondeleted={() => loaded.reload()} />
        {:else}
          <Empty icon={Backup} title={t("backups-none")} text={t("backups-how")} />
        {/if}
      </section>
      <section class="panel stack">
        <h2 class="rubric">{t("backups-library")}</h2>
        {#if shelf.library}<p class="serif holding">{holding(shelf.library)}</p>{/if}
        <p>{t("backups-export-why")}</p>
        <ExportLibrary />
        <ImportLibrary now={shelf.library} {onreplaced} />
      </section>
    </div>
    <p class="muted small folder">{t("backups-folder", { folder: shelf.folder })}</p>
  {/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    align-items: start;
    gap: 18px;
  }
  .holding {
    font-size: 19px;
  }
  .folder {
    overflow-wrap: anywhere;
  }
</style>
