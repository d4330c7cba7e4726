<script lang="ts">
  let { id }: { id: string } = $props();
</script>

<h1>{id}</h1>
