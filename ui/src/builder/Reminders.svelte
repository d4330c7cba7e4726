<!-- @component Skills and spells by name, each with its reminder on hover or focus. -->
<script lang="ts">
  import type { Reminder } from "../lib/api";
  import { t } from "../lib/words";
  import { narrow } from "../lib/narrow";

  let { reminders }: { reminders: Reminder[] } = $props();
  const id = $props.id();
  let pointed = $state<number>();
  const shown = $derived(reminders[pointed ?? -1]);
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
          {text || t("builder-no-reminder")}
        </p>{/each}
    </details>{/if}
{:else}
  <div class="reminders small">
    {#each reminders as { card, name, from }, at (at)}
      <button
        class={{ given: from }}
        aria-describedby={pointed === at ? id : undefined}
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
