<!-- @component A fighter's portrait, if he has one on this computer. -->
<script lang="ts">
  import { portraitAddress } from "./photos.svelte";

  let { key, size }: { key: string | null; size: number } = $props();
</script>

{#if key}
  {#await portraitAddress(key) then src}
    {#if src}<img class="portrait" {src} alt="" width={size} height={size} />{/if}
  {/await}
{/if}

<style>
  img {
    flex: none;
    border: 1px solid var(--accent);
    border-radius: 50%;
  }
</style>
