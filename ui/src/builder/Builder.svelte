<script lang="ts">
  import { untrack } from "svelte";
  import { api, refusal } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { historyKey } from "../lib/shortcuts";
  import BuilderHeader from "./BuilderHeader.svelte";
  import CardEntry from "./CardEntry.svelte";
  import Crew from "./Crew.svelte";
  import { Draft } from "./draft.svelte";
  import FighterPane from "./FighterPane.svelte";
  import Recruits from "./Recruits.svelte";

  let { id }: { id: string } = $props();
  let draft = $state.raw<Draft>();
  let error = $state<string>();

  // The collection beside this list follows every edit.
  const revision = $derived(draft?.view.revision);
  const shelf = load(() => (revision === undefined ? undefined : api.shelf(id)));

  async function open() {
    try {
      if (draft) await draft.reload();
      else draft = new Draft(await api.open_warband(id, null));
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  $effect(() => {
    void session.stamp;
    void untrack(open);
  });

  function shortcut(event: KeyboardEvent) {
    const step = historyKey(event);
    if (!step) return;
    event.preventDefault();
    void draft?.[step]();
  }
</script>

<svelte:window onkeydown={shortcut} />

{#if draft}
  <div class="builder" data-game={draft.view.game}>
    <BuilderHeader {draft} />
    <Recruits {draft} shelf={shelf.value} />
    <Crew {draft} shelf={shelf.value} />
    {#if draft.entering}
      {#key draft.entering}<CardEntry {draft} {...draft.entering} />{/key}
    {:else}
      <FighterPane {draft} />
    {/if}
  </div>
{:else if error}
  <div class="page"><p class="notice bad" role="alert">{error}</p></div>
{/if}

<style>
  .builder {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(230px, 21vw, 340px) minmax(0, 1fr) clamp(340px, 31vw, 440px);
    height: 100%;
  }
  /* Each pane is laid out and painted on its own, which keeps a click cheap. */
  .builder > :global(section) {
    display: flex;
    flex-direction: column;
    contain: strict;
  }
  @media (min-width: 1640px) {
    .builder {
      grid-template-columns: 320px minmax(0, 1fr) 740px;
    }
  }
</style>
