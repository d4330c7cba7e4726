<!-- @component Says that a card's form has opened with what was typed in it earlier. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/words";
  import type { Typed } from "./typed";

  let { typed }: { typed: Typed } = $props();
  let resumed = $state(untrack(() => typed.begun));

  function drop(event: MouseEvent & { currentTarget: HTMLButtonElement }) {
    event.currentTarget.form?.querySelector<HTMLElement>("[data-field] :is(input, select)")?.focus();
    typed.drop();
    resumed = false;
  }
</script>

{#if resumed}
  <div class="notice row small">
    <p class="grow">{t("catalog-typed-kept")}</p>
    <button type="button" class="btn small" onclick={drop}>{t("catalog-typed-drop")}</button>
  </div>
{/if}
