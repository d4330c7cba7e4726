<!-- @component Says that the club is out of reach, once that has lasted a moment. -->
<script lang="ts">
  import Cut from "@lucide/svelte/icons/wifi-off";
  import { t } from "../lib/words";
  import type { Link } from "../platform";

  let { link }: { link: Link } = $props();

  const GRACE_MS = 1200;
  let shown = $state(false);

  $effect(() => {
    shown = false;
    if (link.online) return;
    const timer = setTimeout(() => (shown = true), GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if shown}<p class="row small"><Cut />{t("link-offline", { count: link.unsent })}</p>{/if}
</div>

<style>
  p {
    padding: 6px 12px;
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
  }
</style>
