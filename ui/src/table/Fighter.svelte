<!-- @component One fighter at the table: his boxes, his states, and what the rules ask of him. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Less from "@lucide/svelte/icons/chevron-up";
  import More from "@lucide/svelte/icons/chevron-down";
  import Star from "@lucide/svelte/icons/star";
  import Swords from "@lucide/svelte/icons/swords";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import type { BattleFighter, BattleGauge, BattleView, Deed, Exit, Tap } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { t } from "../lib/words";
  import Asked from "./Asked.svelte";
  import CardPhotos from "./CardPhotos.svelte";
  import Details from "./Details.svelte";
  import Doings from "./Doings.svelte";
  import Gauge from "./Gauge.svelte";
  import type { SavedGame } from "./saved-game.svelte";
  import States from "./States.svelte";

  interface Props {
    saved: SavedGame;
    battle: BattleView;
    fighter: BattleFighter;
    who: { side: number; fighter: number };
    onexit: () => void;
  }
  let { saved, battle, fighter, who, onexit }: Props = $props();
  let card: HTMLElement | undefined;
  let open = $state(false);
  const id = $props.id();
  const { face, exit } = $derived(fighter);
  const gauges = $derived(
    fighter.gauges.filter(
      ({ optional, left, boxes }) => boxes !== 0 && (!optional || open || left !== boxes),
    ),
  );
  const dice = $derived(gauges.filter(({ kind }) => kind === "mastery"));
  const hasPoints = $derived(gauges.some(({ kind }) => kind === "actions"));
  const isActive = $derived(fighter.active && fighter.acted);
  /** His actions show for as long as his activation lasts, unless the player says otherwise. */
  let acting = $derived(isActive && hasPoints);
  const isAsked = $derived(fighter.asked.length > 0 || (fighter.tests.length > 0 && !fighter.tests_later));

  /** A deed may take away the very button that asked for it: the focus then stays on his card. */
  async function tap(tapped: Tap) {
    await saved.tap(tapped);
    await tick();
    if (document.activeElement === document.body)
      card?.querySelector("button")?.focus({ preventScroll: true });
  }

  const does = (deed: Deed) => tap({ does: { fighter: { ...who, deed } } });

  /** The keyboard's Home and End ask for an endless step. */
  function step({ key: gauge, boxes }: BattleGauge, by: number) {
    void tap({ gauge: { ...who, gauge, by: Number.isFinite(by) ? by : Math.sign(by) * (boxes ?? 0) } });
  }

  function fate({ fate, by }: Exit): string {
    const side = by && battle.sides[by.side];
    const name = side?.fighters[by?.fighter ?? -1]?.face.name ?? side?.name;
    return t(`table-fate-${fate}`) + (name ? ` · ${t("table-by", { name })}` : "");
  }
</script>

<fieldset
  bind:this={card}
  class={["panel", { gone: exit, acted: fighter.acted, active: isActive, shaken: isAsked }]}
  aria-labelledby={id}
  disabled={battle.ending !== null}
>
  <div class="row">
    <div class="grow">
      <div class="who">
        {#if fighter.leader}<Star role="img" aria-label={t("table-leader")} fill="currentColor" />{/if}
        <h3 {id}>{fighter.heads[1] > 1 ? `${fighter.heads[1]} × ` : ""}{face.name}</h3>
        {#if !exit}<span class="small muted clip">{face.descriptors.join(" · ")}</span>{/if}
      </div>
      {#if exit}
        <p class="bad name">{fate(exit)}</p>
      {:else}
        <p class="figures small">
          {#each face.characteristics as { key, label, short, value } (key)}
            {#if value !== null}<span><abbr title={label}>{short}</abbr> <b>{value}</b></span>{/if}
          {/each}
        </p>
      {/if}
    </div>
    {#if exit}
      <button class="btn large quiet" onclick={onexit}>{t("table-change")}</button>
      <button class="btn large" onclick={() => does("return")}>{t("table-return")}</button>
    {:else}
      <button
        class="btn large act"
        aria-pressed={fighter.acted}
        onclick={() => does({ act: !fighter.acted })}
      >
        {#if isActive && hasPoints}{t("table-active")}{:else if fighter.acted}<Check />{t(
            "table-acted",
          )}{:else}{t("table-activate")}{/if}
      </button>
      <IconButton
        class="btn icon large"
        icon={Swords}
        label={t(hasPoints ? "table-actions" : "table-odds")}
        aria-expanded={acting}
        onclick={() => (acting = !acting)}
      />
      <IconButton
        class="btn icon large"
        icon={open ? Less : More}
        label={t("table-more")}
        aria-expanded={open}
        onclick={() => (open = !open)}
      />
    {/if}
  </div>
  {#if !exit}
    <div class="gauges">
      {#each gauges as gauge (gauge.key)}
        <Gauge
          {gauge}
          resizing={open}
          onstep={(by) => step(gauge, by)}
          onleave={(left) => does({ leave: { gauge: gauge.key, left } })}
          onsize={(boxes) => does({ size: { gauge: gauge.key, boxes } })}
        />
      {/each}
    </div>
    <States
      game={battle.game}
      states={battle.states}
      {fighter}
      all={open}
      onstep={(state, by) => tap({ state: { ...who, state, by } })}
    />
    {#if fighter.notices.length}<p class="small unsure">{fighter.notices.join(" ")}</p>{/if}
    {#if fighter.spells.length}
      <div class="chips" role="group" aria-label={t("table-spells")}>
        {#each fighter.spells as [key, name] (key)}
          <button
            class="chip large"
            aria-label={t("table-dispel", { name })}
            onclick={() => does({ dispel: key })}
          >
            {name}<X />
          </button>
        {/each}
      </div>
    {/if}
    <Asked {battle} {fighter} {does} />
    {#if dice.length && (open || isAsked)}
      <div class="chips" role="group" aria-label={t("table-forgo")}>
        <span class="small muted lead">{t("table-forgo")}</span>
        {#each dice as { key, label } (key)}
          <button class="chip large" onclick={() => does({ forgo: key })}>{label}</button>
        {/each}
      </div>
    {/if}
    {#if acting && !battle.ending}<Doings {saved} {battle} {fighter} {who} {does} />{/if}
    {#if open}
      {#if fighter.causes.length + fighter.raises.length}
        <div class="chips" role="group" aria-label={t("table-test")}>
          <span class="small muted lead">{t("table-must-test")}</span>
          {#each battle.causes.filter(([cause]) => fighter.causes.includes(cause)) as [cause, label] (cause)}
            <button class="chip large" onclick={() => does({ must_test: cause })}>{label}</button>
          {/each}
          {#each battle.prompts.filter(({ key }) => fighter.raises.includes(key)) as { key, title } (key)}
            <button class="chip large" onclick={() => does({ ask: key })}>{title}</button>
          {/each}
        </div>
      {/if}
      <Details game={battle.game} {face} />
      {#if fighter.cards.length}<CardPhotos game={battle.game} cards={fighter.cards} />{/if}
      <button class="btn large danger" onclick={onexit}>{t("table-take-out")}</button>
    {/if}
  {/if}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 8px 8px 10px 12px;
    border-left: 4px solid var(--accent);
  }
  .acted,
  .gone {
    border-left-color: var(--line);
  }
  .active {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .shaken {
    border-left-color: var(--unsure);
  }
  .gone {
    background: none;
  }
  .gone h3 {
    color: var(--muted);
    text-decoration: line-through;
  }
  .who {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }
  .who > :global(svg) {
    color: var(--accent);
    font-size: 12px;
  }
  .who .clip {
    flex: 1;
  }
  h3 {
    font-size: 18px;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
  }
  abbr {
    color: var(--muted);
    text-decoration: none;
  }
  .act {
    width: 104px;
  }
  .gauges {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 12px;
  }
  .lead {
    align-self: center;
  }
  @media (max-width: 900px) {
    fieldset {
      padding-right: 4px;
    }
    .row {
      gap: 2px;
    }
    .who .clip {
      display: none;
    }
    .act {
      width: auto;
    }
    .gone > .row {
      flex-wrap: wrap;
    }
    .gone .grow {
      flex-basis: 100%;
    }
  }
</style>
