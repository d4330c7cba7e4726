<!-- @component The 32 different cards, a row a faction. Arrow keys walk them. -->
<script lang="ts">
  import type { RaceCard } from "../lib/api";
  import { t } from "../lib/words";

  let { deck, title, onpick }: { deck: RaceCard[]; title: string; onpick: (card: RaceCard) => void } =
    $props();
  const id = $props.id();
  const roles = $derived(new Set(deck.map(({ card }) => card.role)).size);
  let current = $state(0);

  function walk(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -roles, ArrowDown: roles }[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(`${id}-${current + step}`)?.focus();
  }
</script>

<section>
  <h2 {id} class="rubric">{title}</h2>
  <div class="deck" role="toolbar" aria-labelledby={id} style:--roles={roles}>
    {#each deck as each, at (at)}
      {#if at % roles === 0}
        <span class="faction small" data-faction={each.card.faction} aria-hidden="true">{each.faction}</span>
      {/if}
      <button
        id="{id}-{at}"
        class={{ spent: !each.left }}
        data-faction={each.card.faction}
        aria-label={each.name}
        title={t("table-in-deck", { count: each.left })}
        tabindex={at === current ? 0 : -1}
        onfocus={() => (current = at)}
        onkeydown={walk}
        data-repeats
        onclick={() => onpick(each)}
      >
        <b class="clip">{each.role}</b>
        <span
          class="small muted"
          data-gold={t("table-gold", { gold: each.gold })}
          data-pips={"●".repeat(each.left)}
        ></span>
      </button>
    {/each}
  </div>
</section>

<style>
  h2 {
    margin-bottom: 6px;
  }
  .deck {
    display: grid;
    grid-template-columns: auto repeat(var(--roles), minmax(0, 1fr));
    gap: 4px;
  }
  .faction {
    align-self: center;
    padding-right: 4px;
    color: var(--suit);
    font-weight: 600;
    text-transform: capitalize;
  }
  button {
    display: grid;
    min-height: 44px;
    padding: 3px 6px;
    border: 1px solid var(--suit);
    border-left-width: 4px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--suit) 7%, var(--field));
    font-size: 13.5px;
  }
  button:hover {
    box-shadow: 0 0 0 1px var(--suit);
  }
  button > span {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  button > span::before {
    content: attr(data-gold);
  }
  button > span::after {
    content: attr(data-pips);
    color: var(--suit);
    font-size: 9px;
    letter-spacing: 1px;
  }
  .spent {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--muted);
  }
  .spent b {
    font-weight: 400;
    text-decoration: line-through;
  }
  @media (max-width: 900px) {
    .deck {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .faction {
      grid-column: 1 / -1;
    }
    button {
      padding-inline: 3px;
      font-size: 12.5px;
      line-height: 1.1;
    }
    b.clip {
      white-space: normal;
    }
  }
</style>
