<script lang="ts">
  import { api, type PromptView } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import Drawn from "../print/Drawn.svelte";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import type { Season } from "./season.svelte";
  import { session } from "../lib/session.svelte";

  interface Props {
    season: Season;
    prompt: PromptView;
    onsettled: (prompt: PromptView) => void;
    onclose: () => void;
  }
  let { season, prompt, onsettled, onclose }: Props = $props();
  const { warband, fighter, name, dice, choices } = $derived(prompt);
  let choice = $state<string>();
  let roll = $state<number | null>(null);
  const card = load(() => api.campaign_card(season.view.id, warband, fighter));
  const more = $derived(season.view.pending.length - 1);

  /** It never closes by itself: the next advance takes its place. */
  async function settle() {
    const [own, goOn] = [prompt, onsettled];
    if (await season.enter({ advance: { warband, fighter, advances: [{ roll, choice }] } })) goOn(own);
    return false;
  }
</script>

<Ask
  title={t("season-advance-of", { name })}
  confirm={t("season-confirm")}
  width={820}
  disabled={choices.length > 0 && !choice}
  {onclose}
  run={settle}
>
  <div class="beside">
    <div class="stack">
      {#if prompt.roll === null && !session.organises}<p>{t("club-roll-again")}</p>
      {:else if prompt.roll === null}
        <p>{t("season-roll-again")}</p>
        <label class="field">
          <span>{dice}D6</span><input type="number" min={dice} max={6 * dice} bind:value={roll} />
        </label>
      {:else}
        <fieldset class="field">
          <legend>{t("season-rolled", { roll: prompt.roll, dice })}</legend>
          {#each choices as { id, label, reminder } (id)}
            <label class="check">
              <input type="radio" name="choice" value={id} bind:group={choice} />
              <span><b>{label}</b> <span class="muted small">{reminder}</span></span>
            </label>
          {/each}
        </fieldset>
      {/if}
      {#if more > 0}<p class="muted small">{t("season-more-advances", { count: more })}</p>{/if}
    </div>
    <div class="card">
      {#if card.value?.pages[0]}<Drawn svg={card.value.pages[0]} label={t("print-card-of", { name })} />{/if}
    </div>
  </div>
</Ask>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 250px;
    align-items: start;
    gap: 16px;
  }
  /* As flex columns, WebKit measures these too tall at first, and the choices then jump. */
  .stack,
  fieldset {
    display: grid;
  }
  /* Its room is kept, or the choices would move under the pointer as it arrives. */
  .card {
    min-height: 350px;
    position: sticky;
    top: 0;
  }
  @media (max-width: 900px) {
    .beside {
      grid-template-columns: minmax(0, 1fr);
    }
    .card {
      width: 220px;
      min-height: 308px;
      margin-inline: auto;
    }
  }
</style>
