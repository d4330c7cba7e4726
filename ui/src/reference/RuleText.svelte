<!-- @component One entry of the rules reference. -->
<script lang="ts">
  import type { RuleEntry } from "../lib/api";
  import Linked from "./Linked.svelte";

  let { entry, level, wanted }: { entry: RuleEntry; level: 3 | 4; wanted: boolean } = $props();
  const [titles, ...rows] = $derived(entry.table);
</script>

<article class={{ wanted }} data-game={entry.game}>
  <div class="row wrap">
    <svelte:element this={`h${level}`} class="serif grow">{entry.title}</svelte:element>
    <cite class="small muted">{entry.source}</cite>
  </div>
  {#each entry.text.split("\n") as text, at (at)}<p>
      <Linked game={entry.game} {text} except={entry.id} />
    </p>{/each}
  {#if titles}
    <table class="ledger small">
      <thead>
        <tr>
          {#each titles as title, at (at)}<th>{title}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, at (at)}
          <tr>
            {#each row as cell, column (column)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 8px;
    border-radius: var(--radius);
  }
  .wanted {
    background: var(--tint);
  }
  .row {
    align-items: baseline;
    gap: 0 8px;
  }
  .serif {
    flex-basis: auto;
    color: var(--accent);
    font-size: 17px;
  }
</style>
