<script lang="ts">
  import type { Draft } from "../builder/draft.svelte";

  let { draft, finding }: { draft: Draft; finding: number } = $props();
</script>

<span hidden>{draft.view.id}{finding}</span>
