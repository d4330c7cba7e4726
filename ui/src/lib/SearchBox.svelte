<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }
  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<div>
  <Search />
  <input type="search" aria-label={label} placeholder={label} spellcheck="false" bind:value {...rest} />
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
    color: var(--muted);
  }
  div > :global(svg) {
    position: absolute;
    left: 8px;
    pointer-events: none;
  }
  input {
    appearance: none;
    width: 100%;
    padding-left: 30px;
    color: var(--ink);
  }
  input::-webkit-search-decoration {
    display: none;
  }
</style>
