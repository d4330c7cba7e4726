<!-- @component Adds an empty Spearhead, or a copy of a list of the library. -->
<script lang="ts">
  import Library from "@lucide/svelte/icons/library";
  import Plus from "@lucide/svelte/icons/plus";
  import { api, refusal } from "../../lib/api";
  import Dialog from "../../lib/Dialog.svelte";
  import WarbandPicker from "../../lib/WarbandPicker.svelte";
  import { t } from "../../lib/words";
  import type { Editor } from "../editor.svelte";

  let { editor }: { editor: Editor } = $props();
  let picking = $state(false);
  let error = $state<string>();

  async function add() {
    if (await editor.edit({ ost: { add: { spearhead: {}, cards: [] } } }))
      editor.aim((editor.view.ost?.spearheads.length ?? 1) - 1);
  }

  async function bring(id: string) {
    try {
      const edit = await api.spearhead_from(id);
      if (!picking) return;
      picking = false;
      await editor.edit(edit);
    } catch (failure) {
      error = refusal(failure).message;
    }
  }
</script>

<div class="row wrap">
  <button class="btn small" onclick={add}><Plus />{t("ost-add")}</button>
  <button class="btn small" onclick={() => ([picking, error] = [true, undefined])}>
    <Library />{t("contest-library")}
  </button>
</div>
{#if picking}
  <Dialog title={t("ost-bring")} width={560} {error} onclose={() => (picking = false)}>
    <WarbandPicker game={editor.view.game} onpick={({ id }) => bring(id)} />
  </Dialog>
{/if}
