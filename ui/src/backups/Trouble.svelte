<script lang="ts">
  import type { Refusal } from "../lib/api";

  let { trouble, retry }: { trouble: Refusal; retry: () => Promise<void> } = $props();
</script>

<button onclick={retry}>{trouble.message}</button>
