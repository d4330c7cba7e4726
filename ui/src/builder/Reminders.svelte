<!-- @component Skills and spells by name, each with its reminder on hover or focus. -->
<script lang="ts">
  import type { Reminder } from "../lib/api";
  import { t } from "../lib/words";
  import { narrow } from "../lib/narrow";
  import Linked from "../reference/Linked.svelte";

  let { game, reminders }: { game: string; reminders: Reminder[] } = $props();
  const id = $props.id();
  let pointed = $state<number>();
  const shown = $derived(reminders[pointed ?? -1]);
  /** The card whose reminder a click keeps in view, so that its terms can be followed. */
  let kept = $state<string>();
  const pinned = $derived(reminders.find(({ name }) => name === kept));
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && (pointed = undefined)} />

{#if narrow.current}
  {#if reminders.length}<details class="small">
      <summary>
        {reminders
          .map(({ card, name }, at) => (card.kind === "profile" && !at ? t("builder-own-rules") : name))
          .join(", ")}
      </summary>
      {#each reminders as { name, text }, at (at)}<p>
          <b>{name}.</b>
          <Linked {game} text={text || t("builder-no-reminder")} />
        </p>{/each}
    </details>{/if}
{:else}
  <div class="reminders small">
    {#each reminders as { card, name, from }, at (at)}
      <button
        class={{ given: from }}
        aria-describedby={pointed === at ? id : undefined}
        aria-expanded={name === kept}
        onclick={() => ([kept, pointed] = [name === kept ? undefined : name, undefined])}
        onpointerenter={() => (pointed = at)}
        onpointerleave={() => (pointed = undefined)}
        onfocus={() => (pointed = at)}
        onblur={() => (pointed = undefined)}
      >
        {card.kind === "profile" && !at ? t("builder-own-rules") : name}
      </button>
    {/each}
    {#if shown}
      <p class="tip" role="tooltip" {id}>
        {shown.text || t("builder-no-reminder")}
        {#if shown.from}<br /><i>{t("builder-given-by", { name: shown.from })}</i>{/if}
      </p>
    {/if}
  </div>
  {#if pinned}
    <p class="small">
      <b>{pinned.name}.</b>
      <Linked {game} text={pinned.text || t("builder-no-reminder")} />
    </p>
  {/if}
{/if}

<style>
  .reminders {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
  }
  button {
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 3px;
    cursor: help;
  }
  .given {
    color: var(--accent);
    font-weight: 600;
  }
</style>
