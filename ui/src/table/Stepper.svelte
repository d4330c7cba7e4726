<!-- @component A count, between buttons for one less and one more. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { t } from "../lib/words";

  let { label, value, onstep }: { label: string; value: number; onstep: (by: number) => unknown } = $props();
</script>

<span class={["stepper", { on: value }]} data-repeats>
  <button aria-label={t("table-less", { label })} onclick={() => onstep(-1)}><Minus /></button>
  <span>{label} <b>{value}</b></span>
  <button aria-label={t("table-one-more", { label })} onclick={() => onstep(1)}><Plus /></button>
</span>

<style>
  .stepper {
    display: inline-flex;
    align-items: center;
    justify-content: space-between;
    border: 1px solid var(--edge);
    border-radius: 19px;
    background: var(--field);
  }
  .on {
    border-color: var(--accent);
    background: var(--tint);
  }
  button {
    display: grid;
    place-items: center;
    width: 38px;
    height: 36px;
    border-radius: 18px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
