<!-- @component A game's bar, with undo, over what scrolls. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Snippet } from "svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import RulesButton from "../lib/RulesButton.svelte";
  import { t } from "../lib/words";
  import type { SavedGame } from "./saved-game.svelte";

  interface Props {
    saved: SavedGame;
    game?: string;
    title: string;
    detail: string;
    buttons: Snippet;
    foot?: Snippet;
    children: Snippet;
  }
  let { saved, game, title, detail, buttons, foot, children }: Props = $props();
  const large = "btn icon large";
</script>

<div class="frame" data-game={game} data-book={game ?? "chasse-partie"} data-deep>
  <div class="bar row">
    <IconButton
      class={large}
      icon={Back}
      label={t("table-all-games")}
      onclick={() => nav.go({ screen: "table" })}
    />
    <h1 aria-live="polite">{title}</h1>
    <p class="grow clip muted">{detail}</p>
    <RulesButton class={large} />
    <IconButton
      class={large}
      icon={Undo}
      label={t("undo")}
      data-repeats
      disabled={!saved.game.can_undo}
      onclick={() => saved.undo()}
    />
    <IconButton
      class={large}
      icon={Redo}
      label={t("redo")}
      data-repeats
      disabled={!saved.game.can_redo}
      onclick={() => saved.redo()}
    />
    {@render buttons()}
  </div>
  <div class="body stack">{@render children()}</div>
  {@render foot?.()}
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .bar {
    padding: 7px 16px 7px 6px;
    border-bottom: 2px solid var(--accent);
    background: var(--paper);
  }
  h1 {
    flex: none;
    margin-right: 6px;
    padding-top: 3px;
    color: var(--accent);
    font-size: 26px;
  }
  .body {
    position: relative;
    flex: 1;
    padding: 12px max(16px, calc((100% - 1700px) / 2)) 24px;
    overflow-y: auto;
  }
  .body > :global(*) {
    flex: none;
  }
  @media (max-width: 900px) {
    .bar {
      flex-wrap: wrap;
      justify-content: flex-end;
      gap: 2px;
      padding: 4px 6px;
    }
    h1 {
      flex: 1 1 auto;
      margin: 0;
      font-size: 20px;
    }
    .bar p {
      display: none;
    }
    .body {
      padding: 10px 8px 20px;
    }
  }
</style>
