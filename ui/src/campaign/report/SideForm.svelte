<!-- @component One warband's part of a report. -->
<script lang="ts">
  import type { CampaignChoice, FormWarband, PromptView } from "../../lib/api";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import FighterLine from "./FighterLine.svelte";
  import { hasMap, needsSuccessor, type Sheet } from "./sheet";

  interface Props {
    season: Season;
    sheet: Sheet;
    warband: FormWarband;
    playing: FormWarband[];
    objects: CampaignChoice[];
    prompts: PromptView[];
  }
  let { season, sheet, warband, playing, objects, prompts }: Props = $props();
  const side = $derived(sheet.sides[warband.id]);
  const enemies = $derived(
    playing
      .filter(({ id }) => id !== warband.id)
      .map((enemy) => ({
        ...enemy,
        fighters: enemy.fighters.filter(({ id }) => sheet.sides[enemy.id]?.lines[id]?.played),
      })),
  );
  const heirs = $derived(warband.fighters.filter(({ id }) => side?.lines[id]?.outcome !== "dead"));
  const map = $derived(side && hasMap(warband, side));
  const last = $derived(["advances", "injury", "loot", "lost"].find((key) => season.has(key)) ?? "lost");
</script>

{#if side}
  <section class={["panel", { duels: season.has("duels") }]} aria-label={warband.name}>
    <div class="row wrap head">
      <h2 class="grow clip">{warband.name}</h2>
      {#if season.has("prize") && sheet.winner === warband.id}
        <label class="row">
          {t("season-prize")}<input type="number" min="1" max="6" placeholder="D6" bind:value={side.prize} />
        </label>
      {/if}
      {#if map}
        <label class="check">
          <input type="checkbox" bind:checked={side.treasure} />{t("season-treasure")}
        </label>
        {#if side.treasure}
          <input
            type="number"
            min={map}
            max={10 * map}
            aria-label={t("season-treasure-sum")}
            placeholder="{map}D10"
            bind:value={side.gold}
          />
        {/if}
      {/if}
      {#if season.has("booty")}
        <label class="row">
          {t("season-booty")}<input type="number" placeholder="0" bind:value={side.loot} />
        </label>
      {/if}
    </div>
    <div class="columns muted small" aria-hidden="true">
      <span>{t("season-played")}</span>
      <span>{t("season-outcome")}</span>
      <span>{t("season-by")}</span>
      {#if season.has("duels")}<span>{t("season-duels")}</span>{/if}
      <span>{t(`season-line-${last}`)}</span>
    </div>
    {#each warband.fighters as fighter (fighter.id)}
      {const line = $derived(side.lines[fighter.id])}
      {#if line}
        <FighterLine
          {season}
          {fighter}
          {line}
          {enemies}
          {objects}
          prompts={prompts.filter((prompt) => prompt.warband === warband.id && prompt.fighter === fighter.id)}
        />
      {/if}
    {/each}
    {#if season.customs.keeps_leader && needsSuccessor(warband, side) && heirs.length}
      <label class="row successor">
        <b>{t("season-successor")}</b>
        <select bind:value={side.successor}>
          <option value={null}>{t("season-later")}</option>
          {#each heirs as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  </section>
{/if}

<style>
  section {
    --columns: minmax(0, 1fr) 136px minmax(0, 1fr) minmax(0, 1.2fr);
    padding: 8px 10px 4px;
  }
  section.duels {
    --columns: minmax(0, 1fr) 130px minmax(0, 0.9fr) 48px minmax(0, 1.75fr);
  }
  .head {
    min-height: 32px;
  }
  .columns {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 6px;
    padding-top: 2px;
    font-weight: 600;
  }
  .successor {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
