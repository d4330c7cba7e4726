<script lang="ts">
  import Anchor from "@lucide/svelte/icons/anchor";
  import Axe from "@lucide/svelte/icons/axe";
  import Dices from "@lucide/svelte/icons/dices";
  import Skull from "@lucide/svelte/icons/skull";
  import Swords from "@lucide/svelte/icons/swords";

  let { game, size = 32 }: { game: string; size?: number } = $props();
  const Icon = $derived(
    { briskars: Anchor, "kharn-ages": Axe, spadassin: Swords, argad: Skull }[game] ?? Dices,
  );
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
