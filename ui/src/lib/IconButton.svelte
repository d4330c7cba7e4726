<script lang="ts">
  import type { Component } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon: Component;
    label: string;
    small?: boolean;
  }
  let { icon: Icon, label, small = false, ...rest }: Props = $props();
</script>

<button type="button" class={["btn icon", { small }]} aria-label={label} title={label} {...rest}>
  <Icon />
</button>
