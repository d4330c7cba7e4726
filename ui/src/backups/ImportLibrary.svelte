<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { api, type LibraryContents, type Upload } from "../lib/api";
  import FileButton from "../lib/FileButton.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ReplaceDialog from "./ReplaceDialog.svelte";

  let { now, onreplaced }: { now: LibraryContents | null; onreplaced: () => unknown } = $props();

  let picked = $state.raw<{ file: Upload; contents: LibraryContents }>();

  async function examine(file: Upload) {
    const contents = await attempt(api.examine_library(file));
    picked = contents && { file, contents };
  }
</script>

<FileButton accept=".muster,.sqlite" onfile={examine}><FolderOpen />{t("backups-import")}</FileButton>

{#if picked}
  {const { file, contents } = $derived(picked)}
  <ReplaceDialog
    title={t("backups-import-of", { name: file.name })}
    action={t("backups-replace")}
    {now}
    after={contents}
    run={() => api.import_library(file)}
    ondone={onreplaced}
    onclose={() => (picked = undefined)}
  />
{/if}
