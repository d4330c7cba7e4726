<!-- @component A text whose game terms lead to the rules reference. -->
<script lang="ts">
  import { load } from "../lib/load.svelte";
  import { reference, termsOf } from "../lib/reference.svelte";
  import { pieces } from "./links";

  /** `except` is the entry that the text belongs to. */
  let { game, text, except }: { game: string; text: string; except?: string } = $props();
  const terms = load(() => termsOf(game));
  const cut = $derived(pieces(text, terms.value?.filter(([, entry]) => entry !== except) ?? []));

  function follow(event: MouseEvent, entry: string) {
    event.preventDefault();
    reference.open({ game, entry });
  }
</script>

{#each cut as { text, entry }, at (at)}{#if entry}<a
      href="#/rules/{entry}"
      onclick={(event) => follow(event, entry)}
    >
      {text}
    </a>{:else}{text}{/if}{/each}

<style>
  a {
    color: inherit;
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 3px;
  }
  a:hover {
    color: var(--accent);
    text-decoration-style: solid;
  }
</style>
