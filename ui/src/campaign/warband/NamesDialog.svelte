<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Counter } from "./counter.svelte";
  import { session } from "../../lib/session.svelte";
  import { load } from "../../lib/load.svelte";

  let { counter, warband, onclose }: { counter: Counter; warband: CampaignWarband; onclose: () => void } =
    $props();
  let name = $state(untrack(() => warband.name));
  let player = $state(untrack(() => warband.player));

  const held = untrack(() => counter.season.club?.seats[warband.id] ?? null);
  let holder = $state(held);
  const club = load(() => (session.organises ? api.club() : undefined));
  const members = $derived(club.value?.players.filter(({ role }) => role !== "onlooker") ?? []);

  async function save() {
    const [was, { season }] = [warband, counter];
    if (name.trim() !== was.name) await counter.edit(was.id, { rename: name });
    if (player.trim() !== was.player) await counter.season.enter({ player: { warband: was.id, player } });
    if (holder !== held) await api.give_seat(season.view.id, was.id, holder).then(() => season.reload());
    return true;
  }
</script>

<Ask title={t("season-names")} confirm={t("save")} {onclose} run={save}>
  <label class="field">
    <span>{t("builder-name")}</span><input required maxlength="120" bind:value={name} />
  </label>
  {#if session.organises}<label class="field">
      <span>{t("season-player")}</span><input maxlength="120" bind:value={player} />
    </label>{/if}
  {#if members.length}<label class="field">
      <span>{t("club-seat")}</span><select bind:value={holder}>
        <option value={null}>{t("club-seat-nobody")}</option>{#each members as member (member.id)}<option
            value={member.id}
          >
            {member.name}
          </option>{/each}
      </select>
    </label>{/if}
</Ask>
