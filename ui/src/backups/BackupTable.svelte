<script lang="ts">
  import { api, type Backups, type BackupSummary } from "../lib/api";
  import { t } from "../lib/words";
  import ReplaceDialog from "./ReplaceDialog.svelte";
  import { holding, moment, size } from "./words";

  let { shelf, onreplaced }: { shelf: Backups; onreplaced: () => unknown } = $props();

  let chosen = $state.raw<BackupSummary>();
</script>

<table class="ledger">
  <thead>
    <tr>
      <th>{t("backups-when")}</th>
      <th>{t("backups-contents")}</th>
      <th class="number">{t("backups-size")}</th>
      <th><span class="sr-only">{t("backups-restore")}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each shelf.backups as backup (backup.name)}
      <tr>
        <th scope="row">
          {moment(backup.taken)}
          <span class="muted small">{t(`backups-reason-${backup.reason}`)}</span>
        </th>
        <td class={{ bad: !backup.contents }}>
          {backup.contents ? holding(backup.contents) : t("backups-unreadable")}
        </td>
        <td class="number muted">{size(backup.bytes)}</td>
        <td class="number">
          <button
            class="btn small"
            aria-label={t("backups-restore-of", { moment: moment(backup.taken) })}
            disabled={!backup.contents}
            onclick={() => (chosen = backup)}
          >
            {t("backups-restore")}
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

{#if chosen?.contents}
  {const { name, taken } = $derived(chosen)}
  <ReplaceDialog
    title={t("backups-restore-of", { moment: moment(taken) })}
    action={t("backups-restore")}
    now={shelf.library}
    after={chosen.contents}
    run={() => api.restore_backup(name)}
    ondone={onreplaced}
    onclose={() => (chosen = undefined)}
  />
{/if}

<style>
  th[scope] span {
    display: block;
    font-weight: 400;
  }
  td.muted {
    white-space: nowrap;
  }
  table.ledger tbody tr:last-child > * {
    border-bottom: 0;
  }
</style>
