<script lang="ts">
  import type { CampaignWarband, GearView } from "../../lib/api";
  import Chips from "../../lib/Chips.svelte";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Season } from "../season.svelte";

  interface Props {
    season: Season;
    warband: CampaignWarband;
    from: string | null;
    gear: GearView;
    onclose: () => void;
  }
  let { season, warband, from, gear, onclose }: Props = $props();
  const living = $derived(warband.members.filter(({ fate }) => fate === "serving"));
  const options = $derived(
    [
      { id: null, label: t("season-stash") },
      ...living.map(({ fighter }) => ({ id: fighter.id, label: fighter.name })),
    ].filter(({ id }) => id !== from),
  );
  let to = $state<string | null>();

  function move() {
    const handing = { warband: warband.id, from, to: to ?? null, slot: gear.slot, pick: gear.pick };
    return season.enter((force) => ({ move: { ...handing, force } }));
  }
</script>

<Ask
  title={t("season-move", { name: gear.label })}
  confirm={t("season-confirm")}
  disabled={to === undefined}
  {onclose}
  run={move}
>
  <Chips label={t("season-move-to")} {options} bind:value={to} />
</Ask>
