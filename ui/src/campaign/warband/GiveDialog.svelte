<!-- @component Passes gold or gear to another warband. -->
<script lang="ts">
  import type { CampaignWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  let { season, warband, onclose }: { season: Season; warband: CampaignWarband; onclose: () => void } =
    $props();
  const others = $derived(
    season.view.standings
      .filter(({ id }) => id !== warband.id)
      .toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  const held = $derived(
    [
      ...warband.stash.map((gear) => ({ gear, holder: null, name: t("season-stash") })),
      ...warband.members
        .filter(({ fate }) => fate === "serving")
        .flatMap(({ gear, fighter }) =>
          gear.map((gear) => ({ gear, holder: fighter.id, name: fighter.name })),
        ),
    ].filter(({ gear }) => gear.movable),
  );
  let to = $state("");
  let gold = $state<number | null>(null);
  let which = $state(-1);

  function give() {
    const own = held[which];
    return season.enter({
      give: {
        warband: warband.id,
        to,
        gold: gold ?? 0,
        holder: own?.holder ?? null,
        gear: own ? [own.gear.slot, own.gear.pick] : null,
      },
    });
  }
</script>

<Ask
  title={t("season-give-title")}
  confirm={t("season-give")}
  disabled={!to || (!gold && which < 0)}
  {onclose}
  run={give}
>
  <label class="field">
    <span>{t("season-give-to")}</span>
    <select required bind:value={to}>
      <option value="">—</option>
      {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("season-give-sum", { purse: warband.purse })}</span>
    <input type="number" min="0" max={warband.purse} bind:value={gold} />
  </label>
  <label class="field">
    <span>{t("season-give-gear")}</span>
    <select bind:value={which}>
      <option value={-1}>—</option>
      {#each held as { gear, name }, at (at)}<option value={at}>{gear.label} · {name}</option>{/each}
    </select>
  </label>
</Ask>
