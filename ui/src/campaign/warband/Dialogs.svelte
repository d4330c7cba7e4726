<!-- @component The question that the counter is asking, if any. -->
<script lang="ts">
  import type { CampaignWarband } from "../../lib/api";
  import ActionDialog from "./ActionDialog.svelte";
  import AlterDialog from "./AlterDialog.svelte";
  import type { Counter } from "./counter.svelte";
  import GiveDialog from "./GiveDialog.svelte";
  import HireDialog from "./HireDialog.svelte";
  import LineUpDialog from "./LineUpDialog.svelte";
  import MoveDialog from "./MoveDialog.svelte";
  import NamesDialog from "./NamesDialog.svelte";
  import PartDialog from "./PartDialog.svelte";
  import PriceDialog from "./PriceDialog.svelte";
  import RestDialog from "./RestDialog.svelte";
  import WhoLeavesDialog from "./WhoLeavesDialog.svelte";

  let { counter, warband }: { counter: Counter; warband: CampaignWarband } = $props();
  const { asking, season } = $derived(counter);
  const onclose = () => (counter.asking = undefined);
</script>

{#if asking?.what === "hire"}<HireDialog {counter} {warband} {onclose} />
{:else if asking?.what === "line-up"}<LineUpDialog {season} {warband} {onclose} />
{:else if asking?.what === "names"}<NamesDialog {counter} {warband} {onclose} />
{:else if asking?.what === "give"}<GiveDialog {season} {warband} {onclose} />
{:else if asking?.what === "alter"}<AlterDialog
    {season}
    warband={warband.id}
    member={asking.member}
    {onclose}
  />
{:else if asking?.what === "rest"}<RestDialog
    {season}
    warband={warband.id}
    member={asking.member}
    {onclose}
  />
{:else if asking?.what === "part"}<PartDialog {season} name={asking.name} action={asking.action} {onclose} />
{:else if asking?.what === "who"}<WhoLeavesDialog
    {counter}
    warband={warband.id}
    name={asking.name}
    among={asking.among}
    {onclose}
  />
{:else if asking?.what === "move"}<MoveDialog
    {season}
    {warband}
    from={asking.from}
    gear={asking.gear}
    {onclose}
  />
{:else if asking?.what === "price"}<PriceDialog
    {counter}
    {warband}
    name={asking.name}
    edit={asking.edit}
    quote={asking.quote}
    {onclose}
  />
{:else if asking?.what === "action"}<ActionDialog
    {season}
    {warband}
    action={asking.action}
    fighter={asking.fighter}
    {onclose}
  />
{/if}
