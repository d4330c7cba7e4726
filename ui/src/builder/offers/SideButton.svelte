<!-- @component At the end of an offer's row: gives one back, or swaps it for what he carries. -->
<script lang="ts">
  import Swap from "@lucide/svelte/icons/arrow-left-right";
  import Minus from "@lucide/svelte/icons/minus";
  import type { HTMLButtonAttributes } from "svelte/elements";

  let { label, swaps = false, ...rest }: { label: string; swaps?: boolean } & HTMLButtonAttributes = $props();
</script>

<button type="button" data-repeats="false" aria-label={label} title={swaps ? undefined : label} {...rest}>
  {#if swaps}<Swap />{:else}<Minus />{/if}
</button>

<style>
  button {
    position: absolute;
    inset: 0 0 0 auto;
    display: grid;
    place-content: center;
    width: var(--side);
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 14px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (max-width: 900px) {
    button {
      font-size: 18px;
    }
    button:hover {
      background: none;
      color: var(--accent);
    }
  }
</style>
