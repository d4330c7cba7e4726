<!--
@component A faction's emblem on a disc of its colour, or its game's icon if it has none.
To give any element the faction's accent, set `data-game` and `data-faction` on it.
-->
<script lang="ts">
  import GameIcon from "./GameIcon.svelte";
  import { session } from "./session.svelte";

  interface Props {
    game: string;
    /** Its id. */
    faction: string | null | undefined;
    size?: number;
    /** With no disc, to stand in a line of text. A faction with no emblem then shows nothing. */
    bare?: boolean;
  }

  let { game, faction, size = 32, bare = false }: Props = $props();
  const outline = $derived(session.game(game)?.faction_looks[faction ?? ""]?.emblem);
</script>

{#if outline}
  <svg
    class={["emblem", { bare }]}
    data-game={game}
    data-faction={faction}
    style:font-size="{size}px"
    viewBox={bare ? "-50 -50 100 100" : "-62 -62 124 124"}
    aria-hidden="true"
  >
    <path d={outline} />
  </svg>
{:else if !bare}
  <GameIcon {game} {size} />
{/if}

<style>
  .emblem {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: middle;
    fill: var(--accent);
  }
  .emblem:not(.bare) {
    border-radius: 50%;
    background: var(--accent);
    fill: var(--on-accent);
  }
</style>
