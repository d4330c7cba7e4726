<!-- @component Several warbands in one PDF. It starts from the Print screen's options, and leaves them alone. -->
<script lang="ts">
  import { api, saveAs, type PrintOptions, type PrintPart } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import Choices from "../print/Choices.svelte";

  let { ids, onclose }: { ids: string[]; onclose: () => void } = $props();
  const PARTS: PrintPart[] = ["roster", "cards", "organiser", "reference"];
  const remembered = load(() => api.print_options());
  const oneEach = load(() => api.one_card_each());
  const options = $derived(remembered.value);

  function save() {
    const print = async (ids: string[], options: PrintOptions) => {
      const name = await saveAs("print_warbands", ids, options, oneEach.value ?? true);
      if (name) await api.mark_warbands_printed(ids, options);
      return name;
    };
    if (options) void saving(print(ids, options));
    onclose();
  }
</script>

<Dialog
  title={t("library-print-several", { count: ids.length })}
  error={remembered.error}
  {onclose}
  onsubmit={save}
>
  {#if options}
    <Choices
      {options}
      offered={PARTS}
      onchange={(changed) => (remembered.value = { ...options, ...changed })}
      bind:oneEach={() => oneEach.value ?? true, (on) => (oneEach.value = on)}
    />
  {/if}
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary" disabled={!options?.parts.some((part) => PARTS.includes(part))}>
      {t("print-save")}
    </button>
  {/snippet}
</Dialog>
