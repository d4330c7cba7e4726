<!-- @component A fighter's advance: its die, its choice, and the roll after a change of class. -->
<script lang="ts">
  import type { PromptView } from "../../lib/api";
  import { t } from "../../lib/words";
  import type { Advance } from "./answers";

  interface Props {
    label: string;
    name: string;
    advances: Advance[];
    prompts: PromptView[];
    onchange: (advances: Advance[]) => void;
  }

  let { label, name, advances, prompts, onchange }: Props = $props();

  const steps = $derived(Math.max(prompts.length, advances.length, 1));
  const UNROLLED = { roll: null, choice: null };

  /** What followed from the old roll goes with it. */
  function set(step: number, advance: Advance) {
    onchange([...advances.slice(0, step), advance]);
  }
</script>

<div class="steps grow">
  {#each { length: steps }, step (step)}
    {const [prompt, own] = $derived([prompts[step], advances[step]])}
    {const roll = $derived(own?.roll ?? null)}
    {const choices = $derived(roll !== null && prompt?.roll === roll ? prompt.choices : [])}
    {const dice = $derived(prompt?.dice ?? 1)}
    <input
      class="short"
      type="number"
      min={dice}
      max={6 * dice}
      placeholder={dice === 1 ? "D6" : "2D6"}
      disabled={own === null}
      aria-label={t("season-of", { what: step ? t("season-second-roll") : label, name })}
      bind:value={() => roll, (typed) => set(step, { roll: typed, choice: null })}
    />
    {#if choices.length > 1}
      <select
        class={{ open: !own?.choice }}
        aria-label={t("season-of", { what: t("season-choice"), name })}
        bind:value={() => own?.choice ?? null, (choice) => set(step, { roll, choice })}
      >
        <option value={null}>{t("season-choose-later")}</option>
        {#each choices as { id, label, reminder } (id)}<option value={id} title={reminder}>
            {label}
          </option>{/each}
      </select>
    {:else if step && roll === null}
      <label class="check small">
        <input
          type="checkbox"
          bind:checked={() => own === null, (declined) => set(step, declined ? null : UNROLLED)}
        />
        {t("season-decline")}
      </label>
    {:else}
      <span class="small">{choices[0]?.label ?? ""}</span>
    {/if}
  {/each}
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 4px 6px;
  }
  .open {
    border-color: var(--unsure);
    color: var(--unsure);
  }
</style>
