<!-- @component Gear with its price paid and its value today, and the ways to pass it on. -->
<script lang="ts">
  import Move from "@lucide/svelte/icons/arrow-right-left";
  import Sell from "@lucide/svelte/icons/hand-coins";
  import type { CampaignWarband, GearView, MemberView } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  interface Props {
    counter: Counter;
    warband: CampaignWarband;
    /** Null for the stash. */
    holder: MemberView | null;
    gear: GearView[];
  }
  let { counter, warband, holder, gear }: Props = $props();
  const from = $derived(holder?.fighter.id ?? null);
  const open = $derived(counter.open && holder?.fate !== "left");
  const priced = $derived(counter.season.rules.trade);

  function part({ slot, pick, label }: GearView) {
    const discard = { warband: warband.id, holder: from, slot, pick };
    counter.asking = {
      what: "part",
      name: label,
      action: (parting) => ({ discard: { ...discard, parting } }),
    };
  }
</script>

<table class="ledger">
  <thead>
    <tr>
      <th>{t("season-gear")}</th>
      {#if priced}<th class="number">{t("season-paid")}</th><th class="number">{t("season-value")}</th>{/if}
      {#if open}<td></td>{/if}
    </tr>
  </thead>
  <tbody>
    {#each gear as one, at (at)}
      <tr>
        <td>
          {one.label}
          {#if one.collected}<span class="tag">{t("season-collected")}</span>{/if}
          {#if one.spent}<span class="tag">{t("season-spent", { count: one.spent })}</span>{/if}
        </td>
        {#if priced}<td class="number">{one.paid}</td><td class="number">{one.value ?? "?"}</td>{/if}
        {#if open}
          <td class="actions">
            <IconButton
              small
              icon={Move}
              label={t("season-move", { name: one.label })}
              onclick={() => (counter.asking = { what: "move", from, gear: one })}
            />
            <IconButton
              small
              icon={Sell}
              label={t("season-part", { name: one.label })}
              onclick={() => part(one)}
            />
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table.ledger :is(th, td) {
    padding: 1px 4px;
  }
  table.ledger thead td {
    border-bottom-color: var(--edge);
  }
  table.ledger .actions {
    width: 68px;
    text-align: right;
    white-space: nowrap;
  }
</style>
