<script lang="ts">
  import Book from "@lucide/svelte/icons/book-open-text";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import IconButton from "./IconButton.svelte";
  import { reference } from "./reference.svelte";
  import { t } from "./words";

  let rest: Pick<HTMLButtonAttributes, "class"> = $props();
</script>

<IconButton
  icon={Book}
  label={t("reference")}
  aria-keyshortcuts="F1"
  onclick={() => reference.open()}
  {...rest}
/>
