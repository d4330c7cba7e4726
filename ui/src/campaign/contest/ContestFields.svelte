<!-- @component The points, tie-breaks and rounds of a tournament or a league. -->
<script lang="ts">
  import type { Contest, TieBreak } from "../../lib/api";
  import Chips from "../../lib/Chips.svelte";
  import { t } from "../../lib/words";
  import { USUAL_POINTS } from "./terms";

  let { contest = $bindable() }: { contest: Contest } = $props();
  const TIES: TieBreak[] = ["objectives", "defeated", "opponents"];
  const points = $derived(contest.points ?? USUAL_POINTS);
  const ties = $derived(contest.ties ?? TIES);

  function setPoints(at: number, value: number) {
    const [win = 0, draw = 0, loss = 0] = points.with(at, value);
    contest.points = [win, draw, loss];
  }

  /** The one that it displaces takes its old place. */
  function setTie(at: number, tie: TieBreak | undefined) {
    const others = ties.map((own) => (own === tie ? ties[at] : own));
    others[at] = tie;
    contest.ties = others.filter((own) => own !== undefined);
  }
</script>

<div class="row wrap fields">
  {#each ["win", "draw", "loss"] as result, at (result)}
    <label class="field">
      <span>{t(`contest-points-${result}`)}</span>
      <input
        type="number"
        required
        min="-1000"
        max="1000"
        bind:value={() => points[at] ?? 0, (value) => setPoints(at, value)}
      />
    </label>
  {/each}
  <label class="field">
    <span>{t("contest-rounds")}</span>
    <input type="number" min="1" max="500" placeholder="—" bind:value={contest.rounds} />
  </label>
  <label class="field">
    <span>{t("contest-minutes")}</span>
    <input type="number" min="1" max="1440" placeholder="—" bind:value={contest.minutes} />
  </label>
</div>
<div class="row wrap fields">
  {#each TIES.keys() as at (at)}
    <label class="field">
      <span>{t("contest-tie-number", { place: at + 1 })}</span>
      <select bind:value={() => ties[at], (tie) => setTie(at, tie)}>
        {#each TIES as tie (tie)}<option value={tie}>{t(`contest-${tie}`)}</option>{/each}
        <option value={undefined}>—</option>
      </select>
    </label>
  {/each}
</div>
<Chips
  label={t("contest-system")}
  options={[
    { id: "swiss" as const, label: t("contest-swiss") },
    { id: "round_robin" as const, label: t("contest-round-robin") },
  ]}
  bind:value={contest.system}
/>

<style>
  .fields {
    align-items: end;
  }
</style>
