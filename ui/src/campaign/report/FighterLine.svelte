<!-- @component What happened to one fighter. -->
<script lang="ts">
  import More from "@lucide/svelte/icons/ellipsis";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { CampaignChoice, FormFighter, FormWarband, PromptView } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import Advances from "./Advances.svelte";
  import Renown from "./Renown.svelte";
  import type { Line } from "./sheet";

  interface Props {
    season: Season;
    fighter: FormFighter;
    line: Line;
    enemies: FormWarband[];
    objects: CampaignChoice[];
    prompts: PromptView[];
  }
  let { season, fighter, line: given, enemies, objects, prompts }: Props = $props();
  const line = $derived(given);
  const name = $derived(fighter.name);
  const OUTCOMES = ["standing", "out", "fled", "dead"] as const;
  const INJURIES = ["arm", "leg", "hand", "foot", "eye", "both eyes", "other"] as const;
  const alive = $derived(line.outcome !== "dead");
  let unfolded = $state(false);
  const renowned = $derived(
    line.mutilated || line.found.length + line.reputation.length + line.refused.length > 0,
  );
  const of = (what: string) => t("season-of", { what: t(what), name });

  /** Naming who did it is enough to say that he fell. */
  function blame(by: string) {
    line.by = by;
    if (by && line.outcome === "standing" && fighter.heads === 1) line.outcome = "out";
  }

  function befall(outcome: Line["outcome"]) {
    line.outcome = outcome;
    if (outcome === "standing") line.by = "";
  }
</script>

<div class={["line", line.outcome]}>
  <label class="check" title={fighter.descriptor}>
    <input type="checkbox" aria-label={t("season-did-play", { name })} bind:checked={line.played} />
    <b class={["name", { muted: !line.played }]}>{fighter.heads > 1 ? `${fighter.heads} × ` : ""}{name}</b>
  </label>
  {#if line.played}
    <select class="outcome" aria-label={of("season-outcome")} bind:value={() => line.outcome, befall}>
      {#each OUTCOMES as outcome (outcome)}<option value={outcome}>
          {t(`season-outcome-${outcome}`)}
        </option>{/each}
    </select>
    <select aria-label={of("season-by")} bind:value={() => line.by, blame}>
      <option value="">—</option>
      {#each enemies as enemy (enemy.id)}
        <optgroup label={enemy.name}>
          {#each enemy.fighters as foe (foe.id)}<option value="{enemy.id}/{foe.id}">{foe.name}</option>{/each}
          <option value={enemy.id}>{enemy.name}</option>
        </optgroup>
      {/each}
    </select>
    {#if season.has("duels")}
      <input
        class="short"
        type="number"
        min="0"
        max="99"
        aria-label={of("season-duels")}
        bind:value={line.duels}
      />
    {/if}
    <div class="row wrap last">
      {#if season.has("advances") && alive}
        <Advances {name} {line} {prompts} />
        <IconButton
          small
          icon={More}
          label={of("season-renown")}
          aria-expanded={unfolded || renowned}
          onclick={() => (unfolded = !unfolded)}
        />
      {:else if season.has("injury") && alive}
        <select class="grow" aria-label={of("season-line-injury")} bind:value={line.injury}>
          <option value={null}>—</option>
          {#each INJURIES as injury (injury)}
            <option value={injury}>{t(`season-injury-${injury.replace(" ", "-")}`)}</option>
          {/each}
        </select>
        {#if line.injury === "other"}
          <input
            type="number"
            min="0"
            aria-label={of("season-compensation")}
            placeholder={t("season-sum")}
            bind:value={line.compensation}
          />
        {/if}
      {:else if season.has("loot")}
        {#each line.loot.keys() as at (at)}
          <input
            class="short"
            type="number"
            min="2"
            max="10"
            placeholder="2D5"
            aria-label={of("season-line-loot")}
            bind:value={line.loot[at]}
          />
        {/each}
        <IconButton small icon={Plus} label={of("season-add-carcass")} onclick={() => line.loot.push(null)} />
        {#if line.loot.length}
          <IconButton small icon={X} label={of("season-remove-carcass")} onclick={() => line.loot.pop()} />
        {/if}
      {:else if fighter.heads > 1 && alive}
        <input
          type="number"
          min="0"
          max={fighter.heads}
          placeholder="0"
          aria-label={of("season-line-lost")}
          bind:value={line.lost}
        />
      {/if}
    </div>
    {#if fighter.uses.length}
      <div class="chips below small" role="group" aria-label={of("season-used")}>
        <span class="muted">{t("season-used")}</span>
        {#each fighter.uses as { label }, at (at)}
          <label class="chip"><input type="checkbox" bind:checked={line.used[at]} />{label}</label>
        {/each}
      </div>
    {/if}
    {#if (unfolded || renowned) && alive}
      <div class="below"><Renown {name} {line} {enemies} {objects} /></div>
    {/if}
  {:else}
    <span class="muted small benched">{t("season-did-not-play")}</span>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: start;
    gap: 4px 6px;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  .line :global(:is(select, input[type="number"])) {
    min-height: 28px;
    padding-block: 2px;
    font-size: 14px;
  }
  .line :global(input.short) {
    width: 48px;
    padding-inline: 4px;
    text-align: center;
    appearance: textfield;
  }
  .line :global(input.short::-webkit-inner-spin-button) {
    display: none;
  }
  .check {
    min-height: 28px;
  }
  .name {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .out .outcome,
  .fled .outcome {
    color: var(--unsure);
    font-weight: 600;
  }
  .dead .outcome {
    color: var(--bad);
    font-weight: 600;
  }
  .last {
    align-items: start;
    gap: 4px;
  }
  .below {
    grid-column: 2 / -1;
    align-items: center;
  }
  .below .chip {
    min-height: 24px;
  }
  .benched {
    align-self: center;
  }
</style>
