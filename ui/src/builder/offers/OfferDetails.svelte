<!-- @component All about one offer: a recruit's card, or what it would change on the fighter. -->
<script lang="ts">
  import type { OfferPreview, OfferView } from "../../lib/api";
  import { t } from "../../lib/words";
  import Drawn from "../../print/Drawn.svelte";
  import { reasonOf } from "./lines";

  interface Props {
    offer: OfferView;
    preview: OfferPreview | undefined;
    scrolls?: boolean;
  }
  let { offer, preview, scrolls = false }: Props = $props();
  const {
    cards = [],
    changes = [],
    gains = [],
    losses = [],
  } = $derived(preview ?? ({} as Partial<OfferPreview>));
  // Gear that he has once, and may not have twice, is no fault either.
  const reason = $derived(offer.taken && offer.status === "breaks" ? undefined : reasonOf(offer));
</script>

{#if cards.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll them) -->
  <div class="cards" tabindex={scrolls ? 0 : undefined}>
    {#each cards as svg, at (at)}<div>
        <Drawn {svg} label={t("print-card-of", { name: offer.label })} />
      </div>{/each}
  </div>
{:else}
  {#if offer.cells}
    <p class="figures">
      {#each offer.cells as { column, text } (column)}<span>
          <span class="muted">{t(`gear-${column}`)}</span>
          <b>{text ?? "?"}</b>
        </span>{/each}
    </p>
  {/if}
  {#if offer.reminder}<p>{offer.reminder}</p>{/if}
{/if}
{#if changes.length || gains.length || losses.length}
  <div>
    <p class="rubric">{t("gear-changes")}</p>
    <dl>
      {#each changes as { label, was, now }, at (at)}
        <dt>{label}</dt>
        <dd><span class="muted">{was} →</span> <b>{now}</b></dd>
      {/each}
      {#if gains.length}<dt>{t("gear-gains")}</dt>
        <dd><b>{gains.join(", ")}</b></dd>{/if}
      {#if losses.length}<dt>{t("gear-losses")}</dt>
        <dd><s>{losses.join(", ")}</s></dd>{/if}
    </dl>
  </div>
{/if}
{#if reason}
  <p class={["notice", "reason", { unsure: offer.status === "unsure" }]}>
    <b>{t(offer.status === "breaks" ? "builder-would-break" : "builder-would-doubt")}</b>
    {reason}
  </p>
{/if}

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .cards > div {
    width: var(--card-width, min(100%, 340px));
    border-radius: 4.5% / 3.2%;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 1px 12px;
    margin-top: 3px;
  }
  dd {
    text-align: right;
  }
  .reason {
    width: 0;
    min-width: 100%;
    padding: 4px 8px;
  }
  .reason:not(.unsure) {
    --tone: var(--edge);
  }
</style>
