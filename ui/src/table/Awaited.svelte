<!-- @component A game that a side has yet to agree to. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { api } from "../lib/api";
  import Empty from "../lib/Empty.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { SavedGame } from "./saved-game.svelte";
  import { nav } from "../lib/nav.svelte";

  let { saved }: { saved: SavedGame } = $props();
  const { id, awaited, may_agree } = $derived(saved.game);
</script>

<div class="page">
  <Empty
    icon={Hourglass}
    title={may_agree ? awaited.join(", ") : t("club-awaited", { name: awaited.join(", ") })}
    text={t(may_agree ? "club-game-asked" : "club-awaited-hint")}
  >
    {#if may_agree}<button
        class="btn primary"
        onclick={() => attempt(api.table_agree(id).then(() => saved.reload()))}
      >
        {t("club-agree")}
      </button>{/if}
    <button class="btn" onclick={() => attempt(api.table_delete(id).then(() => nav.go({ screen: "table" })))}>
      {t(may_agree ? "club-decline" : "cancel")}
    </button>
  </Empty>
</div>
