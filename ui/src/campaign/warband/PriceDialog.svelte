<!-- @component Asks for the costs that the catalogue does not know. They become the cards' own. -->
<script lang="ts">
  import { api, type CampaignWarband, type Edit, type Quote } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Counter } from "./counter.svelte";
  import { session } from "../../lib/session.svelte";
  import { announce } from "../../lib/toasts.svelte";

  interface Props {
    counter: Counter;
    warband: CampaignWarband;
    name: string;
    edit: Edit;
    quote: Quote;
    onclose: () => void;
  }
  let { counter, warband, name, edit, quote, onclose }: Props = $props();
  const typed = $state<(number | null)[]>([]);
  /** The whole price, where no card's cost would settle it. */
  let price = $state<number | null>(null);
  const whole = $derived(quote.unpriced.every((_, at) => Number.isInteger(typed[at])));
  const sum = $derived(typed.reduce<number>((sum, cost) => sum + (cost ?? 0), quote.known));

  async function buy(): Promise<boolean> {
    if (!quote.unpriced.length) return counter.edit(warband.id, edit, price);
    const costs = quote.unpriced.map(({ card }, at): [typeof card, number] => [card, typed[at] ?? 0]);
    if (session.organises) return counter.season.buy({ warband: warband.id, edit, costs, price: null });
    const { game } = counter.season.view.season;
    for (const [card, cost] of costs) await api.propose_values(game, card, { cost });
    announce(t("club-values-sent"));
    return true;
  }
</script>

<Ask title={name} confirm={t("season-confirm")} {onclose} run={buy}>
  <p>
    {t(
      !session.organises
        ? "club-cost-first"
        : quote.unpriced.length
          ? "season-cost-kept"
          : "season-unknown-price",
    )}
  </p>
  {#each quote.unpriced as { label }, at (at)}
    <label class="field">
      <span>{t("season-cost-of", { name: label })}</span>
      <input type="number" required min="0" max="1000000" bind:value={typed[at]} />
    </label>
  {:else}
    <label class="field">
      <span>{t("season-price")}</span>
      <input type="number" required min="0" max="1000000" bind:value={price} />
    </label>
  {/each}
  {#if quote.unpriced.length}
    <p role="status"><b>{t("season-to-pay", { sum: whole ? Math.max(sum, 0) : "?" })}</b></p>
  {/if}
</Ask>
