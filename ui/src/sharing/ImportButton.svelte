<script lang="ts">
  import Paste from "@lucide/svelte/icons/clipboard-paste";
  import { t } from "../lib/words";
  import { inbox } from "./inbox.svelte";
</script>

<button type="button" class="btn" onclick={() => inbox.add({ text: "" })}><Paste />{t("import-open")}</button>
