<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { historyKey } from "../lib/shortcuts";
  import Battle from "./Battle.svelte";
  import Race from "./Race.svelte";
  import { Sitting } from "./sitting.svelte";

  let { id }: { id: string } = $props();
  let open: Sitting | undefined;
  const loaded = load(async () => {
    // A reload joins the queue of taps, so that none is lost to it.
    if (open) await untrack(() => open?.reload());
    else open = new Sitting(await api.table_game(id));
    return open;
  });
  const sitting = $derived(loaded.value);

  function history(event: KeyboardEvent) {
    const step = historyKey(event);
    if (!step) return;
    event.preventDefault();
    void sitting?.[step]();
  }
</script>

<svelte:window onkeydown={history} />

{#if sitting?.game.battle}
  <Battle {sitting} battle={sitting.game.battle} />
{:else if sitting?.game.race}
  <Race {sitting} race={sitting.game.race} />
{:else if loaded.error}
  <div class="page"><p class="notice bad" role="alert">{loaded.error}</p></div>
{/if}
