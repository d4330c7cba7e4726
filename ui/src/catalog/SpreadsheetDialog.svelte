<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { saveAs, type Kind, type Upload } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  interface Props {
    game: string;
    kind: Kind;
    onfile: (file: Upload) => void;
    onclose: () => void;
  }
  let { game, kind, onfile, onclose }: Props = $props();

  async function save(only: Kind | null) {
    if (await saving(saveAs("cards_as_csv", game, only))) onclose();
  }
</script>

<Dialog title={t("catalog-spreadsheet-title")} width={560} {onclose}>
  <ol class="stack">
    <li>
      <p>{t("catalog-sheet-export")}</p>
      <div class="row wrap">
        <button type="button" class="btn" onclick={() => save(kind)}>
          <Download />{t("catalog-sheet-tab")}
        </button>
        <button type="button" class="btn" onclick={() => save(null)}>
          <Download />{t("catalog-sheet-all")}
        </button>
      </div>
    </li>
    <li>
      <p>{t("catalog-sheet-fill")}</p>
      <p class="muted small">{t("catalog-sheet-fill-hint")}</p>
    </li>
    <li>
      <p>{t("catalog-sheet-import")}</p>
      <FileButton accept=".csv,.tsv,.txt,.xlsx" {onfile}>{t("catalog-sheet-pick")}</FileButton>
    </li>
  </ol>
</Dialog>

<style>
  ol {
    gap: 18px;
    padding-left: 24px;
  }
  li::marker {
    color: var(--accent);
    font: 600 19px var(--serif);
  }
  li > p:first-child {
    margin-bottom: 6px;
  }
</style>
