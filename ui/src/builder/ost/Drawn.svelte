<!-- @component Says what a round's list is held against, and sends it to its tournament. -->
<script lang="ts">
  import { api, type DrawnView } from "../../lib/api";
  import { nav } from "../../lib/nav.svelte";
  import { announce, attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Editor } from "../editor.svelte";

  let { editor, drawn }: { editor: Editor; drawn: DrawnView } = $props();
  let busy = $state(false);

  async function send(id: string) {
    busy = true;
    const sent = await attempt(api.send_round_list(editor.view.id));
    busy = false;
    if (!sent) return;
    announce(t("round-sent"));
    nav.go({ screen: "campaigns", id });
  }
</script>

<div class="notice stack small">
  <p>{t("round-drawn", { name: drawn.entry, cards: drawn.reserve.join(", ") })}</p>
  {#if drawn.campaign}
    {const campaign = $derived(drawn.campaign)}
    <div class="row">
      <button
        class="btn primary"
        disabled={busy || editor.awaited > 0 || editor.view.verdict === "illegal"}
        onclick={() => send(campaign)}
      >
        {t("round-send")}
      </button>
    </div>
  {/if}
</div>
