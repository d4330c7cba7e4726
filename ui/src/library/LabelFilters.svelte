<!-- @component Narrows the library to some tags, or to one player. It shows once there are any. -->
<script lang="ts">
  import Tag from "@lucide/svelte/icons/tag";
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { narrow } from "../lib/narrow";
  import { any } from "../lib/news.svelte";
  import { t } from "../lib/words";

  interface Props {
    deleted: boolean;
    tags: string[];
    player: string | null;
  }
  let { deleted, tags = $bindable(), player = $bindable() }: Props = $props();
  const labels = load(() => api.library_labels(deleted), any("warband"));
  let unfolded = $state(false);

  /** A filter that is on stays in sight when its last warband goes, so that it can be turned off. */
  function withChosen(inUse: [string, number][] = [], chosen: string[]): [string, number][] {
    const gone = chosen.filter((label) => inUse.every(([own]) => own !== label));
    return [...inUse, ...gone.map((label): [string, number] => [label, 0])];
  }

  const players = $derived(withChosen(labels.value?.players, player === null ? [] : [player]));
  const all = $derived(withChosen(labels.value?.tags, tags));
  const mostUsed = $derived([...all].sort((a, b) => b[1] - a[1]).slice(0, narrow.current ? 3 : 10));
  const shown = $derived(all.filter((own) => unfolded || mostUsed.includes(own) || tags.includes(own[0])));

  function toggle(tag: string) {
    tags = tags.includes(tag) ? tags.filter((own) => own !== tag) : [...tags, tag];
  }
</script>

{#if all.length || players.length}
  <div class="chips" role="group" aria-label={t("library-labels")}>
    {#if players.length}
      <select aria-label={t("library-player")} bind:value={player}>
        <option value={null}>{t("library-all-players")}</option>
        {#each players as [name, count] (name)}<option value={name}>{name} ({count})</option>{/each}
      </select>
    {/if}
    {#each shown as [tag, count] (tag)}
      <button class="chip" aria-pressed={tags.includes(tag)} onclick={() => toggle(tag)}>
        <Tag /><span class="clip">{tag}</span><span class="small">{count}</span>
      </button>
    {/each}
    {#if unfolded || shown.length < all.length}
      <button class="btn quiet" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
        {unfolded ? t("library-fewer-tags") : t("library-more-tags", { count: all.length - shown.length })}
      </button>
    {/if}
  </div>
{/if}

<style>
  .chips {
    align-items: center;
  }
  select {
    max-width: 220px;
  }
  .chip {
    max-width: 100%;
  }
  .chip > :global(svg) {
    font-size: 12px;
  }
</style>
