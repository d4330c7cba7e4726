<!-- @component The offer being looked at: beside its row for a pointer, in a sheet for a finger. -->
<script lang="ts">
  import type { Edit, OfferPreview, OfferView } from "../../lib/api";
  import Dialog from "../../lib/Dialog.svelte";
  import { signed, t } from "../../lib/words";
  import OfferDetails from "./OfferDetails.svelte";
  import type { Peeking } from "./peeking.svelte";

  interface Props {
    peeking: Peeking;
    look: (edit: Edit) => Promise<OfferPreview>;
    ontake: (offer: OfferView) => unknown;
  }
  let { peeking, look, ontake }: Props = $props();
  const GAP = 8;

  let shown = $state.raw<NonNullable<Peeking["current"]> & { preview?: OfferPreview }>();
  $effect(() => {
    const peek = peeking.current;
    if (!peek) return void (shown = undefined);
    const { edit, choices, taken, status } = peek.offer;
    const show = (preview?: OfferPreview) => peek === peeking.current && (shown = { ...peek, preview });
    // What needs a further choice, or can only be given back, changes nothing yet.
    if (!("recruit" in edit) && (choices || (taken && status === "breaks"))) show();
    else look(edit).then(show, () => show());
  });

  /** A pane clips what it holds, so this moves out of it, to the wider side of the row. */
  function place(node: HTMLElement) {
    const { beside } = shown ?? {};
    const row = beside?.closest("li")?.getBoundingClientRect();
    if (!beside || !row) return;
    (beside.closest("dialog, .builder, main") ?? document.body).append(node);
    const [left, right] = [row.left - 2 * GAP, innerWidth - row.right - 2 * GAP];
    const cards = shown?.preview?.cards.length ?? 0;
    const width = Math.min(340, (Math.max(left, right) - 16) / cards - GAP, (innerHeight - 110) * (63 / 88));
    node.style.setProperty("--card-width", `${Math.max(width, 200)}px`);
    const within = (wanted: number, most: number) => `${Math.max(GAP, Math.min(wanted, most - GAP))}px`;
    const x = right > left ? row.right + GAP : row.left - GAP - node.offsetWidth;
    node.style.left = within(x, innerWidth - node.offsetWidth);
    node.style.top = within(row.top + (row.height - node.offsetHeight) / 2, innerHeight - node.offsetHeight);
    return () => node.remove();
  }

  function take(offer: OfferView) {
    peeking.close();
    ontake(offer);
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && peeking.close()} />

{#if shown?.pressed}
  {const { offer, preview } = $derived(shown)}
  <Dialog title={offer.label} onclose={() => peeking.close()}>
    <OfferDetails {offer} {preview} scrolls />
    {#snippet buttons()}
      <button type="button" class="btn" onclick={() => peeking.close()}>{t("close")}</button>
      {#if !offer.choices}<button type="button" class="btn primary" onclick={() => take(offer)}>
          {"recruit" in offer.edit ? t("builder-recruit") : t("gear-take")}
          {offer.price ? `(${signed(offer.price)})` : ""}
        </button>{/if}
    {/snippet}
  </Dialog>
{:else if shown}
  <div class={["peek", { card: shown.preview?.cards.length }]} role="tooltip" {@attach place}>
    {#if !shown.preview?.cards.length}<b class="serif">{shown.offer.label}</b>{/if}
    <OfferDetails offer={shown.offer} preview={shown.preview} />
  </div>
{/if}

<style>
  .peek {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 5;
    display: grid;
    gap: 7px;
    width: 300px;
    padding: 10px 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 14px;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .card {
    width: max-content;
    padding: 8px;
    border-radius: 18px;
  }
  b {
    font-size: 17px;
  }
</style>
