<!-- @component All the cards, those that changed since the last printing, or those that are ticked. -->
<script lang="ts">
  import type { PrintCard, PrintExtras } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { t } from "../lib/words";

  type Choice = Pick<PrintExtras, "only" | "changed">;
  let { cards, choice = $bindable() }: { cards: PrintCard[]; choice: Choice } = $props();

  const WAYS = ["all", "changed", "picked"] as const;
  const way = $derived(choice.only ? "picked" : choice.changed ? "changed" : "all");
  const outdated = $derived(cards.filter(({ since }) => since !== "same"));
  const everPrinted = $derived(cards.some(({ since }) => since !== "new"));
  const listed = $derived(way === "changed" ? outdated : cards);
  const ofSeveral = $derived(cards.some(({ warband }) => warband !== cards[0]?.warband));
  const anyTicked = $derived(cards.some(({ key }) => choice.only?.includes(key)));
  const keys = (some: PrintCard[]) => some.map(({ key }) => key);

  /** The ticks start from the cards that are on show. */
  function choose(next: (typeof WAYS)[number]) {
    choice = { changed: next === "changed", only: next === "picked" ? keys(listed) : null };
  }

  function tick(only: string[]) {
    choice = { changed: false, only };
  }

  function toggle(key: string, on: boolean) {
    const others = choice.only?.filter((own) => own !== key) ?? [];
    tick(on ? [...others, key] : others);
  }
</script>

{#snippet named({ name, sort, since }: PrintCard)}
  <span class="clip">{name}</span>
  {#if sort === "spell" || sort === "mount"}<span class="muted small">{t(`print-sort-${sort}`)}</span>{/if}
  {#if everPrinted && since !== "same"}<span class="since small">{t(`print-since-${since}`)}</span>{/if}
{/snippet}

<div class="which">
  <Chips
    label={t("print-which")}
    options={WAYS.map((id) => ({ id, label: t(`print-which-${id}`) }))}
    value={way}
    onchange={choose}
  />
  {#if way === "changed"}
    <p class="muted small">
      {everPrinted ? t("print-changed-count", { count: outdated.length }) : t("print-never")}
    </p>
  {/if}
  {#if way === "picked" || (way === "changed" && everPrinted)}
    {#each listed as card, at (card.key)}
      {#if ofSeveral && card.warband !== listed[at - 1]?.warband}
        <p class="warband clip">{card.warband}</p>
      {/if}
      {#if way === "picked"}
        <label class="check">
          <input
            type="checkbox"
            checked={choice.only?.includes(card.key)}
            onchange={(event) => toggle(card.key, event.currentTarget.checked)}
          />
          {@render named(card)}
        </label>
      {:else}
        <div class="row">{@render named(card)}</div>
      {/if}
    {/each}
  {/if}
  {#if way === "picked"}
    <button class="btn small" onclick={() => tick(anyTicked ? [] : keys(cards))}>
      {anyTicked ? t("print-tick-none") : t("print-tick-all")}
    </button>
  {/if}
</div>

<style>
  .which {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .warband {
    margin-top: 4px;
    font-weight: 600;
  }
  .small {
    flex: none;
  }
  .since {
    margin-left: auto;
    font-style: italic;
  }
  button {
    justify-self: start;
  }
</style>
