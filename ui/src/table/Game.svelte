<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { elsewhere } from "../lib/news.svelte";
  import { historyKey } from "../lib/shortcuts";
  import Battle from "./Battle.svelte";
  import Race from "./Race.svelte";
  import { SavedGame } from "./saved-game.svelte";
  import Awaited from "./Awaited.svelte";

  let { id }: { id: string } = $props();
  let open: SavedGame | undefined;
  const loaded = load(
    async () => {
      // A reload joins the queue of taps, so that none is lost to it.
      if (open) await untrack(() => open?.reload());
      else open = new SavedGame(await api.table_game(id));
      return open;
    },
    elsewhere("table_game", () => id),
  );
  const saved = $derived(loaded.value);

  function history(event: KeyboardEvent) {
    const step = historyKey(event);
    if (!step) return;
    event.preventDefault();
    void saved?.[step]();
  }
</script>

<svelte:window onkeydown={history} />

{#if saved?.game.battle}
  <Battle {saved} battle={saved.game.battle} />
{:else if saved?.game.race}
  <Race {saved} race={saved.game.race} />
{:else if saved}
  <Awaited {saved} />
{:else if loaded.error}
  <div class="page"><p class="notice bad" role="alert">{loaded.error}</p></div>
{/if}
