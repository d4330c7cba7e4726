<script lang="ts">
  import type { PromptView } from "../lib/api";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import type { Season } from "./season.svelte";
  import { session } from "../lib/session.svelte";

  let { season, prompt, onclose }: { season: Season; prompt: PromptView; onclose: () => void } = $props();
  const { warband, fighter, name, dice, choices } = $derived(prompt);
  let choice = $state<string>();
  let roll = $state<number | null>(null);
</script>

<Ask
  title={t("season-advance-of", { name })}
  confirm={t("season-confirm")}
  width={560}
  disabled={choices.length > 0 && !choice}
  {onclose}
  run={() => season.enter({ advance: { warband, fighter, advances: [{ roll, choice }] } })}
>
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
</Ask>
