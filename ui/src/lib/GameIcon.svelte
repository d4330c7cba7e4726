<script lang="ts">
  import Anchor from "@lucide/svelte/icons/anchor";
  import Axe from "@lucide/svelte/icons/axe";
  import Dices from "@lucide/svelte/icons/dices";
  import Skull from "@lucide/svelte/icons/skull";
  import Swords from "@lucide/svelte/icons/swords";
  import { session } from "./session.svelte";

  let { game, size = 32 }: { game: string; size?: number } = $props();
  const EMBLEMS: Record<string, typeof Dices> = { anchor: Anchor, axe: Axe, swords: Swords, skull: Skull };
  const Icon = $derived(EMBLEMS[session.game(game)?.look.emblem ?? ""] ?? Dices);
</script>

<span data-game={game} style:font-size="{size / 2}px"><Icon strokeWidth={1.7} /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
