<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import Question from "@lucide/svelte/icons/circle-question-mark";
  import Cross from "@lucide/svelte/icons/circle-x";
  import type { Verdict } from "./api";
  import { t } from "./words";

  let { verdict }: { verdict: Verdict } = $props();
  const Icon = $derived({ legal: Check, unsure: Question, illegal: Cross }[verdict]);
  const tone = $derived({ legal: "good", unsure: "unsure", illegal: "bad" }[verdict]);
</script>

<span class="verdict {tone}"><Icon />{t(`badge-${verdict}`)}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
