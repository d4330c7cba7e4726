<!-- @component A game's format presets, and the budget. -->
<script lang="ts">
  import type { Format, GameView, PresetView } from "./api";
  import { t } from "./words";

  let {
    game,
    budget = $bindable(),
    format = $bindable(),
    presets = true,
  }: { game: GameView; budget: number | null; format: Format; presets?: boolean } = $props();

  const terms = ({ packs = [], options = {} }: Format) =>
    JSON.stringify([packs, Object.entries(options).sort()]);
  const isCurrent = (preset: PresetView) =>
    preset.budget === budget && terms(preset.format) === terms(format);

  function take(preset: PresetView) {
    budget = preset.budget;
    format = { ...preset.format, house_rules: format.house_rules };
  }
</script>

{#if presets}<fieldset class="field">
    <legend>{t("format")}</legend>
    <div class="chips">
      {#each game.presets as preset (preset.name)}
        <button type="button" class="chip" aria-pressed={isCurrent(preset)} onclick={() => take(preset)}>
          {preset.name}
        </button>
      {/each}
    </div>
  </fieldset>{/if}
<label class="field">
  <span>{game.budget_label}</span>
  <input type="number" min="0" max="1000000" placeholder="—" bind:value={budget} />
</label>
