<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { api, type Backups, type BackupSummary } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ReplaceDialog from "./ReplaceDialog.svelte";
  import { holding, moment, size } from "./words";

  interface Props {
    shelf: Backups;
    onreplaced: () => unknown;
    /** Without it, no backup can be deleted here. */
    ondeleted?: () => unknown;
  }
  let { shelf, onreplaced, ondeleted }: Props = $props();

  let chosen = $state.raw<BackupSummary>();
  let deleting = $state.raw<BackupSummary>();

  async function remove({ name }: BackupSummary) {
    await attempt(api.delete_backup(name));
    deleting = undefined;
    ondeleted?.();
  }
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
          {#if ondeleted}
            <IconButton
              small
              icon={Trash}
              label={t("backups-delete-of", { moment: moment(backup.taken) })}
              onclick={() => (deleting = backup)}
            />
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

{#if deleting}
  {const backup = $derived(deleting)}
  <Dialog
    title={t("backups-delete-of", { moment: moment(backup.taken) })}
    width={660}
    onclose={() => (deleting = undefined)}
    onsubmit={() => remove(backup)}
  >
    <p>{t("backups-delete-text")}</p>
    {#snippet buttons()}
      <button type="button" class="btn" onclick={() => (deleting = undefined)}>{t("cancel")}</button>
      <button class="btn danger">{t("delete")}</button>
    {/snippet}
  </Dialog>
{/if}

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
