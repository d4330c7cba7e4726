<!-- @component Changes a round's places by hand. -->
<script lang="ts">
  import type { RoundStep, RoundView } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  let { season, round, onclose }: { season: Season; round: RoundView; onclose: () => void } = $props();
  /** Those who have yet to play this round, by their table. */
  const movable = $derived(
    season.view.standings
      .flatMap(({ id, name, player, retired }) => {
        const table = round.tables.find(({ seats }) => seats.some((seat) => seat.id === id));
        const placed = table !== undefined || round.bye?.id === id;
        const place = table
          ? t("contest-table-number", { table: table.number })
          : t(placed ? "contest-has-bye" : "contest-absent");
        const label = [place, player, name].filter(Boolean).join(" · ");
        return table?.result || (retired && !placed) ? [] : [{ id, label, placed, table: table?.number }];
      })
      .toSorted((a, b) => (a.table ?? Infinity) - (b.table ?? Infinity) || a.label.localeCompare(b.label)),
  );
  let who = $state<string>();
  const moved = $derived(movable.find(({ id }) => id === who));
  const steps = $derived.by((): [string, RoundStep][] => {
    if (!moved) return [];
    const { id, placed, table } = moved;
    const others = movable.filter(
      (own) => own.id !== id && (placed || own.placed) && (!table || own.table !== table),
    );
    const own: [string, RoundStep][] = [
      placed ? [t("contest-unseat"), { unseat: id }] : [t("contest-seat"), { seat: id }],
    ];
    if (table) own.push([t("contest-void"), { void: table }]);
    return [
      ...own,
      ...others.map((other): [string, RoundStep] => [
        t("contest-swap-with", { other: other.label }),
        { swap: [id, other.id] },
      ]),
    ];
  });
  let chosen = $derived((void who, -1));
  const step = $derived(steps[chosen]?.[1]);
</script>

<Ask
  title={t("contest-seats")}
  confirm={t("season-confirm")}
  width={560}
  disabled={!step}
  {onclose}
  run={async () => step !== undefined && (await season.step(round.number, step))}
>
  <label class="field">
    <span>{t("season-warband")}</span>
    <select bind:value={who}>
      {#each movable as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("contest-change")}</span>
    <select bind:value={chosen}>
      <option value={-1}>—</option>
      {#each steps as [label], at (at)}<option value={at}>{label}</option>{/each}
    </select>
  </label>
  <p class="muted small">{t("contest-seats-hint")}</p>
</Ask>
