<script lang="ts">
  import { untrack } from "svelte";
  import type { CampaignWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Counter } from "./counter.svelte";

  let { counter, warband, onclose }: { counter: Counter; warband: CampaignWarband; onclose: () => void } =
    $props();
  let name = $state(untrack(() => warband.name));
  let player = $state(untrack(() => warband.player));

  async function save() {
    const was = warband;
    if (name.trim() !== was.name) await counter.edit(was.id, { rename: name });
    if (player.trim() !== was.player) await counter.season.enter({ player: { warband: was.id, player } });
    return true;
  }
</script>

<Ask title={t("season-names")} confirm={t("save")} {onclose} run={save}>
  <label class="field">
    <span>{t("builder-name")}</span><input required maxlength="120" bind:value={name} />
  </label>
  <label class="field"><span>{t("season-player")}</span><input maxlength="120" bind:value={player} /></label>
</Ask>
