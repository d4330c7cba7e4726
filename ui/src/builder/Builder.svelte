<script lang="ts">
  import { onMount } from "svelte";
  import { api, type LineView, refusal } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { any, elsewhere, onChange } from "../lib/news.svelte";
  import { historyKey } from "../lib/shortcuts";
  import BuilderHeader from "./BuilderHeader.svelte";
  import CardEntry from "./CardEntry.svelte";
  import Crew from "./Crew.svelte";
  import { Editor } from "./editor.svelte";
  import FighterPane from "./FighterPane.svelte";
  import Recruits from "./Recruits.svelte";
  import Card from "@lucide/svelte/icons/id-card";
  import Plus from "@lucide/svelte/icons/user-plus";
  import Users from "@lucide/svelte/icons/users";
  import Panes from "../lib/Panes.svelte";
  import { t } from "../lib/words";
  import { narrow } from "../lib/narrow";
  import { session } from "../lib/session.svelte";

  let { id }: { id: string } = $props();
  let editor = $state.raw<Editor>();
  let error = $state<string>();

  const isMiniature = ({ role, line }: LineView) => role === "profile" || line.card?.kind === "mount";
  // The collection beside this list follows the miniatures that it takes.
  const miniatures = $derived(
    editor?.view.fighters
      .map(({ heads, lines }) => [heads, ...lines.filter(isMiniature).map(({ line }) => line.label)])
      .join(),
  );
  const shelf = load(() => (miniatures === undefined ? undefined : api.shelf(id)), any("collection"));

  async function open() {
    try {
      if (editor) await editor.reload();
      else editor = await Editor.open(id);
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  onMount(open);
  onChange(
    elsewhere("warband", () => id),
    open,
  );

  function shortcut(event: KeyboardEvent) {
    const step = historyKey(event);
    if (!step) return;
    event.preventDefault();
    void editor?.[step]();
  }
</script>

<svelte:window onkeydown={shortcut} />

{#if editor}
  {const shows = (pane: Editor["pane"]) => !narrow.current || (!editor?.entering && editor?.pane === pane)}
  <div
    class="builder"
    data-game={editor.view.game}
    data-faction={editor.view.faction}
    data-deep
    data-awaited={editor.awaited}
  >
    <BuilderHeader {editor} />
    {#if shows("recruit")}<Recruits {editor} shelf={shelf.value} />{/if}
    {#if shows("crew")}<Crew {editor} shelf={shelf.value} />{/if}
    {#if editor.entering}
      {#key editor.entering}<CardEntry {editor} {...editor.entering} />{/key}
    {:else if shows("fighter")}
      <FighterPane {editor} />
    {/if}
    {#if narrow.current && !editor.entering}
      <Panes
        bind:value={editor.pane}
        panes={[
          { id: "recruit", label: t("builder-recruit"), icon: Plus },
          {
            id: "crew",
            label: editor.view.ost ? t("ost-heading") : (session.game(editor.view.game)?.heading ?? ""),
            icon: Users,
            count: editor.view.fighters.length,
          },
          { id: "fighter", label: editor.fighter?.name ?? t("chances-fighter"), icon: Card },
        ]}
      />
    {/if}
  </div>
{:else if error}
  <div class="page"><p class="notice bad" role="alert">{error}</p></div>
{/if}

<style>
  .builder {
    --recruits: clamp(278px, 24.5vw, 350px);
    display: grid;
    grid-template: auto minmax(0, 1fr) / var(--recruits) minmax(0, 1fr) clamp(400px, 38vw, 560px);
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
      grid-template-columns: var(--recruits) minmax(0, 1fr) 840px;
    }
  }
  @media (max-width: 900px) {
    .builder {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .builder > :global(section) {
      border: 0;
    }
  }
</style>
