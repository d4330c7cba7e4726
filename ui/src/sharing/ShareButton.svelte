<script lang="ts">
  import type { Draft } from "../builder/draft.svelte";

  let { draft }: { draft: Draft } = $props();
</script>

<span hidden>{draft.view.id}</span>
