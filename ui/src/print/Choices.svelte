<!-- @component What to print, and on what. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PrintOptions, PrintPart } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { t } from "../lib/words";

  interface Props {
    options: PrintOptions;
    offered: PrintPart[];
    oneEach: boolean;
    /** Which of the cards, above how they look. */
    children?: Snippet;
    onchange: (change: Partial<PrintOptions>) => void;
  }
  let { options, offered, oneEach = $bindable(), children, onchange }: Props = $props();
  const FLAGS = ["cut_marks", "portraits", "spell_cards"] as const;

  function named<const T extends string>(family: string, ids: T[]) {
    return ids.map((id) => ({ id, label: t(`print-${family}-${id}`) }));
  }

  function toggle(part: PrintPart, on: boolean) {
    onchange({ parts: offered.filter((own) => (own === part ? on : options.parts.includes(own))) });
  }

  function blanks({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) {
    onchange({ blank_cards: Math.min(99, Math.max(0, Math.trunc(valueAsNumber) || 0)) });
  }
</script>

<fieldset class="field">
  <legend>{t("print-what")}</legend>
  {#each offered as part (part)}
    <label class="check">
      <input
        type="checkbox"
        checked={options.parts.includes(part)}
        onchange={(event) => toggle(part, event.currentTarget.checked)}
      />
      {t(`print-part-${part}`)}
    </label>
  {/each}
</fieldset>

{#if options.parts.includes("cards")}{@render children?.()}{/if}

<div class="row wrap paper">
  <Chips
    label={t("print-paper")}
    options={named("paper", ["a4", "letter"])}
    value={options.paper}
    onchange={(paper) => onchange({ paper })}
  />
  <label class="check">
    <input
      type="checkbox"
      checked={options.ink_saving}
      onchange={(event) => onchange({ ink_saving: event.currentTarget.checked })}
    />
    {t("print-ink-saving")}
  </label>
</div>

{#if options.parts.includes("cards")}
  <Chips
    label={t("print-size")}
    options={named("size", ["poker", "tarot"])}
    value={options.size}
    onchange={(size) => onchange({ size })}
  />
  <div>
    <Chips
      label={t("print-backs")}
      options={named("backs", ["none", "duplex", "fold"])}
      value={options.backs}
      onchange={(backs) => onchange({ backs })}
    />
    {#if options.backs !== "none"}<p class="muted small">{t(`print-backs-${options.backs}-hint`)}</p>{/if}
  </div>
  <div class="field">
    <label class="check"><input type="checkbox" bind:checked={oneEach} />{t("print-one-each")}</label>
    {#if oneEach}<p class="muted small">{t("print-one-each-hint")}</p>{/if}
    {#each FLAGS as flag (flag)}
      <label class="check">
        <input
          type="checkbox"
          checked={options[flag]}
          onchange={(event) => onchange({ [flag]: event.currentTarget.checked })}
        />
        {t(`print-${flag.replace("_", "-")}`)}
      </label>
    {/each}
    <label class="row">
      <span>{t("print-blank-cards")}</span>
      <input type="number" min="0" max="99" value={options.blank_cards} oninput={blanks} />
    </label>
  </div>
{/if}

<style>
  .paper {
    gap: 4px 16px;
    align-items: end;
  }
  p {
    margin-top: 4px;
  }
</style>
