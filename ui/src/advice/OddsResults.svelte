<!-- @component The answer: its table, its chart, what it still needs and what it leaves out. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Empty from "../lib/Empty.svelte";
  import { t } from "../lib/words";
  import type { Duel } from "./duel.svelte";
  import OddsChart from "./OddsChart.svelte";
  import OddsTable from "./OddsTable.svelte";

  let { duel }: { duel: Duel } = $props();
  const view = $derived(duel.view);
  const unknown = $derived(view?.values.filter((value) => value.value === null).length ?? 0);
  const entered = $derived(view?.values.some((value) => value.missing && value.value !== null));
  let wanted = $state<string>();
  const row = $derived(view?.rows.find(({ id }) => id === wanted) ?? view?.rows[0]);
  const notes = $derived([
    { title: t("chances-left-out"), lines: view?.left_out ?? [] },
    { title: t("chances-rulings"), lines: view?.rulings ?? [] },
  ]);
</script>

{#if duel.error}
  <p class="notice bad" role="alert">{duel.error}</p>
{:else if view && row}
  <OddsTable {view} shown={row.id} onshow={(id) => (wanted = id)} />
  {#if unknown > 0 || entered}
    <div class={["notice row small", { unsure: unknown > 0 }]}>
      <p class="grow" role="status">
        {unknown > 0 ? t("chances-unknown", { count: unknown }) : t("chances-entered")}
      </p>
      {#if entered}<button class="btn small" onclick={() => duel.keep()}>{t("chances-keep")}</button>{/if}
    </div>
  {/if}
  <OddsChart {view} {row} />
  {#each notes.filter(({ lines }) => lines.length > 0) as { title, lines } (title)}
    <div>
      <h3 class="rubric">{title}</h3>
      <ul class="muted small">
        {#each lines as line, at (at)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/each}
{:else if view}
  <Empty
    icon={Dices}
    title={t("chances-no-roll", { name: view.fighter, roll: view.roll })}
    text={t("chances-no-roll-help")}
  />
{:else if duel.settled && !(duel.corners.fighter.fighter && duel.corners.target.fighter)}
  <Empty icon={Dices} title={t("chances-nobody")} text={t("chances-nobody-help")} />
{/if}

<style>
  ul {
    margin-top: 4px;
    padding-left: 18px;
  }
</style>
