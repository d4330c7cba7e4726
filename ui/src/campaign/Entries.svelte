<!-- @component Entries of the ledger. Each unfolds into what followed from it, and the ways to mend it. -->
<script lang="ts">
  import Chevron from "@lucide/svelte/icons/chevron-right";
  import Pencil from "@lucide/svelte/icons/pencil-line";
  import Share from "@lucide/svelte/icons/share-2";
  import Eraser from "@lucide/svelte/icons/eraser";
  import type { EntryView } from "../lib/api";
  import { day, t } from "../lib/words";
  import Parts from "./Parts.svelte";
  import type { Season } from "./season.svelte";

  let { season, entries }: { season: Season; entries: EntryView[] } = $props();
  let unfolded = $state<string>();
</script>

<ul class="plain panel">
  {#each entries as entry (entry.id)}
    {const open = $derived(unfolded === entry.id)}
    <li>
      <button class="row line" aria-expanded={open} onclick={() => (unfolded = open ? undefined : entry.id)}>
        <Chevron />
        <span class="muted small number">{entry.number}</span>
        <span class="muted date">{day(entry.date)}</span>
        <span class={["grow title", entry.status, { game: entry.game }]}>{entry.title}</span>
        {#if entry.status !== "counts"}<span class="tag">
            {t(`season-${entry.status.replace("_", "-")}`)}
          </span>
        {:else if entry.corrected}<span class="tag">{t("season-corrected")}</span>{/if}
      </button>
      {#if open}
        <div class="stack detail">
          {#if entry.conflict}<p class="notice bad">{entry.conflict}</p>{/if}
          {#if entry.notes}<p class="notes"><i>{entry.notes}</i></p>{/if}
          <Parts
            parts={entry.parts}
            onshow={entry.status === "counts"
              ? (warband) => season.show(warband, undefined, entry.id)
              : undefined}
          />
          {const told = $derived(entry.game && entry.status === "counts")}
          {#if entry.may_withdraw || told}
            <div class="row wrap">
              {#if told}<button class="btn small" onclick={() => (season.telling = { game: entry.id })}>
                  <Share />{t("story")}
                </button>{/if}
              {#if entry.game && entry.may_withdraw}
                <button class="btn small" onclick={() => (season.reporting = { correcting: entry.id })}>
                  <Pencil />{t("season-correct")}
                </button>
              {/if}
              {#if entry.may_withdraw}<button
                  class="btn small"
                  onclick={() => season.act({ withdraw: { entry: entry.id } })}
                >
                  <Eraser />{t("season-withdraw")}
                </button>{/if}
            </div>
          {:else if !entry.parts.length}
            <p class="muted small">{t("season-nothing-more")}</p>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 2px 12px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .line {
    width: 100%;
    padding: 7px 0;
  }
  .line:hover .title {
    color: var(--accent);
  }
  [aria-expanded="true"] > :global(svg) {
    rotate: 90deg;
  }
  .number {
    min-width: 26px;
    text-align: right;
  }
  .date {
    width: 96px;
  }
  .title {
    overflow-wrap: anywhere;
  }
  .game {
    font-weight: 600;
  }
  .withdrawn {
    color: var(--muted);
    text-decoration: line-through;
  }
  .detail {
    padding: 2px 0 12px 58px;
  }
  .notes {
    white-space: pre-wrap;
  }
  @media (max-width: 900px) {
    .line {
      flex-wrap: wrap;
      gap: 0 6px;
    }
    .number,
    .line > :global(svg) {
      display: none;
    }
    .date {
      order: 1;
      width: 100%;
      font-size: 13px;
    }
    .detail {
      padding-left: 0;
    }
  }
</style>
