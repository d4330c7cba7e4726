<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { saveAs } from "../lib/api";
  import { attempt, announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  // No offer to open it, as other files get: only Muster reads it.
  async function save() {
    const name = await attempt(saveAs("export_library"));
    if (name) announce(t("file-saved", { name }));
  }
</script>

<button class="btn" onclick={save}><Download />{t("backups-export")}</button>
