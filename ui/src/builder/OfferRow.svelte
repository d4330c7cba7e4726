<!-- @component One offer. It can be taken even if it breaks a rule: Muster warns, and never blocks. -->
<script lang="ts">
  import type { Edit, OfferView } from "../lib/api";
  import { t } from "../lib/words";
  import OfferRow from "./OfferRow.svelte";
  import { narrow } from "../lib/narrow";

  interface Props {
    offer: OfferView;
    room: number | null;
    brief: boolean;
    /** False where everything is free, so that no column of zeros shows. */
    priced?: boolean;
    /** Tab stops at the first of a list; the arrows reach the others. */
    first: boolean;
    onedit: (edit: Edit) => unknown;
  }
  let { offer, room, brief, priced = true, first, onedit }: Props = $props();
  let choosing = $state(false);
  const breaks = $derived(offer.status === "breaks");
  const price = $derived(offer.price === undefined ? "?" : String(offer.price).replace("-", "−"));
  const dear = $derived(room !== null && (offer.price ?? 0) > Math.max(room, 0));
  // Gear that can only be had once is a switch. A recruit never is: a second click must not dismiss him.
  const spent = $derived(breaks && offer.undo !== undefined && !("recruit" in offer.edit));
  const reason = $derived(spent || offer.full ? undefined : offer.reason);
  const removable = $derived(offer.undo !== undefined && (!spent || offer.choices !== undefined));

  function take() {
    if (offer.choices) choosing = !choosing;
    else onedit(spent && offer.undo ? offer.undo : offer.edit);
  }

  function choose(edit: Edit) {
    choosing = false;
    onedit(edit);
  }
</script>

<li class={{ breaks: breaks && !spent, taken: offer.taken > 0 }}>
  <div class={["line", { removable }]}>
    <button
      class="take"
      data-repeats={breaks ? "false" : undefined}
      tabindex={first ? 0 : -1}
      title={brief ? offer.reminder : undefined}
      aria-expanded={offer.choices ? choosing : undefined}
      aria-pressed={spent && !offer.choices ? true : undefined}
      onclick={take}
    >
      <span class="name">{offer.label}</span>
      {#if offer.taken > Number(spent)}<span class="tag">
          {offer.full ? `${offer.taken}/${offer.taken}` : `×${offer.taken}`}
        </span>{/if}
      <span class={["price", { dear: dear && !spent }]}>{spent || !priced ? "" : price}</span>
      <span class="sign" aria-hidden="true">{offer.choices ? "…" : spent ? "✓" : "+"}</span>
      {#if reason}<span class="note muted">
          <b class={{ unsure: !breaks }}>{t(breaks ? "builder-would-break" : "builder-would-doubt")}</b>
          <i>{reason}</i>
        </span>{/if}
      {#if (!brief || narrow.current) && offer.reminder && (!breaks || spent)}<span class="note muted">
          {offer.reminder}
        </span>{/if}
    </button>
    {#if removable}
      <button
        class="less"
        data-repeats="false"
        aria-label={t("remove-named", { name: offer.label })}
        title={t("remove-named", { name: offer.label })}
        onclick={() => offer.undo && onedit(offer.undo)}
      >
        −
      </button>
    {/if}
  </div>
  {#if choosing && offer.choices}
    <ul class="plain">
      {#each offer.choices as choice, at (at)}<OfferRow
          offer={choice}
          {room}
          brief
          first={at === 0}
          onedit={choose}
        />{/each}
    </ul>
  {/if}
</li>

<style>
  .line {
    display: flex;
    position: relative;
    border-radius: var(--radius);
  }
  /* Left of the price: where the + was, a second click would undo the first. */
  .less {
    position: absolute;
    top: 3px;
    right: 53px;
    width: 20px;
    border: 1px solid var(--accent);
    border-radius: 50%;
    background: var(--paper);
    color: var(--accent);
    font-weight: 600;
    line-height: 18px;
    text-align: center;
  }
  .less:hover {
    background: var(--tint);
  }
  .removable .price {
    width: 45px;
    text-align: right;
  }
  .tag {
    padding: 0;
  }
  .take {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 6px;
    min-width: 0;
    padding: 3px 6px 3px 8px;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .line:hover,
  .taken > .line {
    background: var(--tint);
  }
  .name {
    flex: 1 1 0;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .taken > .line .name {
    font-weight: 600;
  }
  .breaks > .line :is(.name, .price, .sign) {
    color: var(--muted);
  }
  .price {
    font-weight: 600;
  }
  .price.dear {
    color: var(--muted);
    font-weight: 400;
  }
  .sign {
    width: 14px;
    color: var(--accent);
    font-weight: 600;
    text-align: center;
  }
  .note {
    flex-basis: 100%;
    padding-right: 20px;
    font-size: 12.5px;
    line-height: 1.25;
  }
  ul {
    margin: 2px 0 6px 12px;
    border-left: 2px solid var(--accent);
  }
  @media (max-width: 900px) {
    li {
      border-bottom: 1px solid var(--line);
    }
    .take {
      align-content: center;
      padding-block: 6px;
    }
    .sign {
      width: 20px;
      font-size: 20px;
      line-height: 1;
    }
    .note {
      font-size: 13px;
    }
    .less {
      top: 0;
      right: 62px;
      border: 0;
      background: radial-gradient(circle, var(--paper) 14px, var(--accent) 14px 15px, transparent 15.5px);
      font-size: 20px;
    }
    .less:hover {
      background-color: transparent;
    }
    .removable .price {
      width: 70px;
    }
    .removable .take {
      align-content: start;
      padding-top: 11px;
    }
  }
</style>
