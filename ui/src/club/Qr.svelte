<script lang="ts">
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";

  let { link }: { link: string } = $props();

  /** A reader needs this many blank squares around the code. */
  const MARGIN = 4;
  const code = load(() => api.qr_code(link));
  const side = $derived((code.value?.side ?? 0) + 2 * MARGIN);
</script>

<svg
  viewBox="{-MARGIN} {-MARGIN} {side} {side}"
  role="img"
  aria-label={t("club-qr")}
  shape-rendering="crispEdges"
>
  <path d={code.value?.path} />
</svg>

<style>
  svg {
    flex: none;
    width: 250px;
    max-width: 100%;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
