<script lang="ts">
  import { saveAs, type Bundle } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { ids, onclose }: { ids: string[]; onclose: () => void } = $props();
  const BUNDLES: Bundle[] = ["files", "codes", "text"];
  let bundle = $state<Bundle>("files");

  function save() {
    void saving(saveAs("export_warbands", ids, bundle));
    onclose();
  }
</script>

<Dialog title={t("library-export-several", { count: ids.length })} {onclose} onsubmit={save}>
  {#each BUNDLES as own (own)}
    <label class="check">
      <input type="radio" name="bundle" value={own} bind:group={bundle} />
      <span>
        <b>{t(`library-bundle-${own}`)}</b><br /><span class="muted small">
          {t(`library-bundle-${own}-hint`)}
        </span>
      </span>
    </label>
  {/each}
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary">{t("library-export")}</button>
  {/snippet}
</Dialog>
