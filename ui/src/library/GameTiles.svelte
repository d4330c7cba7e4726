<script lang="ts">
  import { api, type GameView } from "../lib/api";
  import GameIcon from "../lib/GameIcon.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { narrow } from "../lib/narrow";

  let { onstart }: { onstart: (game: GameView) => void } = $props();

  async function example(game: GameView) {
    const id = await attempt(api.create_example(game.id));
    if (id) nav.go({ screen: "builder", id });
  }
</script>

<ul class="plain">
  {#each session.games as game (game.id)}
    <li data-game={game.id}>
      <button class="start row" onclick={() => onstart(game)}>
        <GameIcon game={game.id} size={narrow.current ? 32 : 44} />
        <span class="grow">
          <span class="serif">{game.name}</span>
          <span class="muted small">{game.new_label}</span>
        </span>
      </button>
      <button
        class="example small"
        aria-label={t("library-example-of", { game: game.name })}
        onclick={() => example(game)}
      >
        {t("library-example")}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
    gap: 12px;
  }
  li {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--line);
    border-top: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
  }
  button:hover {
    background: var(--tint);
  }
  .start {
    flex: 1;
    gap: 12px;
    padding: 16px 14px;
  }
  .grow > span {
    display: block;
  }
  .serif {
    color: var(--accent);
    font-size: 21px;
  }
  .example {
    padding: 6px 14px 6px 70px;
    border-top: 1px solid var(--line);
    color: var(--accent);
  }
  @media (max-width: 900px) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
    }
    .start {
      gap: 8px;
      padding: 8px;
    }
    .serif {
      font-size: 17px;
    }
    .example {
      padding: 0 8px;
      text-align: center;
    }
  }
</style>
