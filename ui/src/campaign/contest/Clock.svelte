<!-- @component The time that a round has left. -->
<script lang="ts">
  import { t } from "../../lib/words";

  /** In seconds since 1970. */
  let { ends }: { ends: number } = $props();
  let now = $state(Date.now());
  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(ticking);
  });
  const left = $derived(Math.floor(ends - now / 1000));
</script>

<b role="timer" class={["serif", { bad: left < 0, unsure: left >= 0 && left < 600 }]}>
  {left < 0 ? t("contest-time-up") : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}
</b>

<style>
  b {
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
