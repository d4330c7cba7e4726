<!-- @component One choice among few, as radio buttons. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** Keeps the label for screen readers alone. */
    bare?: boolean;
    options: { id: T; label: string }[];
    value: T;
    onchange?: (value: T) => void;
    /** Drawn before an option's label. */
    icon?: Snippet<[T]>;
  }
  let { label, bare = false, options, value = $bindable(), onchange, icon }: Props = $props();
  const name = $props.id();

  function choose(id: T) {
    value = id;
    onchange?.(id);
  }
</script>

<fieldset class="field">
  <legend class={{ "sr-only": bare }}>{label}</legend>
  <div class="chips">
    {#each options as option (option.id)}
      <label class="chip">
        <input type="radio" {name} checked={option.id === value} onchange={() => choose(option.id)} />
        {@render icon?.(option.id)}{option.label}
      </label>
    {/each}
  </div>
</fieldset>
