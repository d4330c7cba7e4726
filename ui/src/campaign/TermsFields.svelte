<script lang="ts">
  import type { CampaignTerms, SeasonView } from "../lib/api";
  import { t } from "../lib/words";

  let { season, terms = $bindable() }: { season: SeasonView; terms: CampaignTerms } = $props();

  /** An option that is off, or pays nothing, is left out. */
  function set(key: string, value: boolean | number | null) {
    const others = Object.entries(terms.options ?? {}).filter(([own]) => own !== key);
    terms.options = Object.fromEntries(value ? [...others, [key, value]] : others);
  }
</script>

<div class="row wrap fields">
  <label class="field">
    <span>{t("season-starting-purse")}</span>
    <input type="number" required min="0" max="1000000" bind:value={terms.purse} />
  </label>
  {#if season.rules.trade}
    <label class="field">
      <span>{t("season-budget")}</span>
      <input
        class="long"
        type="number"
        min="0"
        max="1000000"
        placeholder={t("season-own-budget")}
        bind:value={terms.budget}
      />
    </label>
  {/if}
</div>
<div class="row wrap fields">
  {#each season.options as { key, label, input } (key)}
    {#if input.type === "number"}
      <label class="field">
        <span>{label}</span>
        <input
          type="number"
          min={input.min}
          max={input.max}
          placeholder="0"
          bind:value={() => Number(terms.options?.[key] ?? 0) || null, (value) => set(key, value)}
        />
      </label>
    {:else}
      <label class="check whole">
        <input
          type="checkbox"
          bind:checked={() => terms.options?.[key] === true, (on) => set(key, on)}
        />{label}
      </label>
    {/if}
  {/each}
</div>

<style>
  .fields {
    gap: 2px 20px;
  }
  .fields:empty {
    display: none;
  }
  .whole {
    width: 100%;
  }
  input.long {
    width: 200px;
  }
</style>
