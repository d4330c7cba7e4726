<!-- @component The format that a tournament imposes on its lists. -->
<script lang="ts">
  import FormatOptions from "../../builder/FormatOptions.svelte";
  import {
    api,
    type CampaignTerms,
    type Contest,
    type ContestPresetView,
    type SeasonView,
    type Upload,
  } from "../../lib/api";
  import FileButton from "../../lib/FileButton.svelte";
  import { session } from "../../lib/session.svelte";
  import { attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";

  interface Props {
    season: SeasonView;
    terms: CampaignTerms;
    contest: Contest;
    /** Lists have been entered under it. */
    fixed?: boolean;
  }
  let { season, terms = $bindable(), contest = $bindable(), fixed = false }: Props = $props();
  const game = $derived(session.game(season.game));
  let notes = $state.raw<string[]>([]);

  function take(preset: Omit<ContestPresetView, "name">) {
    terms.budget = preset.budget;
    Object.assign(contest, { cards: undefined }, structuredClone(preset.contest));
  }

  async function open(file: Upload) {
    const loaded = await attempt(api.contest_format(season.game, file));
    if (!loaded) return;
    const { format, cards } = loaded.contest;
    take({ budget: loaded.budget, contest: { ...($state.snapshot(contest) as Contest), format, cards } });
    notes = [t("contest-format-read", { name: file.name }), ...loaded.warnings];
  }
</script>

<fieldset class="stack" disabled={fixed}>
  {#if !fixed}<div class="row wrap">
      {#each season.contest_presets as preset (preset.name)}
        <button type="button" class="btn small" onclick={() => take(preset)}>{preset.name}</button>
      {/each}
      <FileButton class="small" accept=".json" onfile={open}>{t("catalog-format-open")}</FileButton>
    </div>{/if}
  {#each notes as note, at (at)}<p class="small muted">{note}</p>{/each}
  <label class="field">
    <span>{game?.budget_label}</span>
    <input type="number" min="0" max="1000000" placeholder="—" bind:value={terms.budget} />
  </label>
  {#if game}<details>
      <summary class="small">
        {t("contest-format-options", {
          count: Object.keys(contest.format.options ?? {}).length + (contest.format.packs?.length ?? 0),
        })}
      </summary>
      <FormatOptions {game} bind:format={contest.format} />
    </details>{/if}
</fieldset>
