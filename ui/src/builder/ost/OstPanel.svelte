<!-- @component An Ost's Pact with what it still demands, its Formations, PIONs and markers. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import type { OstView } from "../../lib/api";
  import { t } from "../../lib/words";

  let { ost, children }: { ost: OstView; children: Snippet } = $props();
  const { pact, markers } = $derived(ost);
</script>

<div class="panel ost small">
  <details>
    <summary><b>{t("ost-choices")}</b>{pact ? ` · ${pact.name}` : ""}</summary>
    {@render children()}
    <p class="muted">{t("ost-second-hand")}</p>
  </details>
  {#if pact}
    <ul class="plain" aria-label={t("ost-demands", { name: pact.name })}>
      {#each pact.demands as { text, met, short }, at (at)}
        <li class={["row", met ? "good" : "bad"]}>
          {#if met}<Check role="img" aria-hidden="false" aria-label={t("ost-met")} />
          {:else}<X role="img" aria-hidden="false" aria-label={t("ost-unmet")} />{/if}
          <span>{text}{short.length ? ` — ${t("ost-short-in", { names: short.join(", ") })}` : ""}</span>
        </li>
      {/each}
    </ul>
    <p class="muted">{pact.gains}</p>
  {/if}
  <p>{markers}</p>
</div>

<style>
  .ost {
    display: grid;
    gap: 3px;
    padding: 4px 12px 6px;
  }
  li {
    gap: 5px;
  }
  .ost :global(.choice > b) {
    min-width: 70px;
  }
</style>
