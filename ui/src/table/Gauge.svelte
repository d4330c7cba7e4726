<!-- @component A row of boxes: a slider to the keyboard, and one tap to any box for the pointer. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { BattleGauge } from "../lib/api";
  import { t } from "../lib/words";

  interface Props {
    gauge: BattleGauge;
    /** Lets the players mend a number of boxes that they entered. */
    resizing: boolean;
    onstep: (by: number) => void;
    onleave: (left: number) => unknown;
    onsize: (boxes: number) => unknown;
  }
  let { gauge, resizing, onstep, onleave, onsize }: Props = $props();
  const { label, boxes, left, mark } = $derived(gauge);

  /** Past the first, boxes are too small to be the only way; past the second, too many to draw. */
  const [FEW, MANY] = [11, 60];
  const long = $derived(boxes !== null && boxes > FEW);
  const single = $derived(boxes === 1 && gauge.known);
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -5,
    PageUp: 5,
    Home: -Infinity,
    End: Infinity,
  };

  function press(event: KeyboardEvent) {
    const by = event.key === " " || event.key === "Enter" ? (left ? -1 : Infinity) : STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onstep(by);
  }

  /** A box's number is what is left after tapping it; tapping the last full one empties it. */
  function tap(event: MouseEvent) {
    const box = Number((event.target as HTMLElement).dataset.box);
    if (box) onleave(box === left ? box - 1 : box);
  }

  function enter({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.value && input.reportValidity()) onsize(input.valueAsNumber);
  }
</script>

<div class={["gauge", gauge.kind, { long, single, low: mark !== null && left <= mark }]} data-repeats>
  {#if !single}<span class="label small muted name">{label}</span>{/if}
  <div class="row">
    {#if boxes !== null}
      {#if long}
        <button class="btn large step" aria-label={t("table-less", { label })} onclick={() => onstep(-1)}>
          <Minus />
        </button>
        <b class="serif count" aria-hidden="true">{left}</b>
        <button class="btn large step" aria-label={t("table-one-more", { label })} onclick={() => onstep(1)}>
          <Plus />
        </button>
      {/if}
      <div
        class="boxes"
        role="slider"
        data-repeats="false"
        tabindex="0"
        aria-label={label}
        aria-valuemin="0"
        aria-valuemax={boxes}
        aria-valuenow={left}
        aria-valuetext={t("table-left", { left, boxes })}
        onkeydown={press}
        onclick={tap}
      >
        {#each { length: boxes > MANY ? 0 : boxes }, at (at)}
          <span data-box={at + 1} class={{ full: at < left, marked: mark !== null && at < mark }}>
            {single ? label : at + 1}
          </span>
        {:else}
          / {boxes}
        {/each}
      </div>
    {/if}
    {#if boxes === null || (resizing && !gauge.known)}
      <input
        type="number"
        min="1"
        max="999"
        placeholder="?"
        value={boxes}
        aria-label={t("table-on-his-card", { label })}
        title={t("table-on-his-card", { label })}
        onchange={enter}
      />
    {/if}
  </div>
</div>

<style>
  .gauge {
    --ink-of: var(--accent);
    max-width: 100%;
  }
  .health {
    --ink-of: var(--bad);
  }
  .long {
    width: 100%;
  }
  .label {
    display: block;
    margin-bottom: 2px;
    line-height: 1.1;
  }
  .row {
    gap: 4px;
  }
  .gauge .row .btn.step {
    padding: 0;
  }
  .count {
    flex: none;
    width: 40px;
    padding-top: 3px;
    font-size: 26px;
    text-align: center;
  }
  .low .count {
    color: var(--bad);
  }
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    border-radius: 3px;
    cursor: pointer;
    user-select: none;
  }
  :global(fieldset:disabled) .boxes {
    pointer-events: none;
  }
  .long .boxes {
    flex: 1;
    gap: 2px;
    margin-left: 6px;
  }
  .boxes span {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border: 1px dashed var(--edge);
    border-radius: 3px;
    color: var(--muted);
    text-decoration: line-through;
  }
  .long .boxes span {
    width: 26px;
    height: 26px;
    font-size: 12px;
  }
  .single .boxes span {
    width: auto;
    padding: 0 10px;
    font-size: 14px;
  }
  .boxes .full {
    border: 1px solid var(--ink-of);
    background: color-mix(in srgb, var(--ink-of) 12%, var(--paper));
    color: var(--ink);
    font-weight: 600;
    text-decoration: none;
  }
  .boxes .full.marked {
    border-bottom-width: 4px;
  }
  .boxes span:hover {
    outline: 1px solid var(--ink-of);
  }
  input {
    width: 72px;
    height: 36px;
    border-style: dashed;
  }
  @media (max-width: 900px) {
    /* A long track is a bar to read, between the buttons that move it. */
    .long .boxes {
      flex-wrap: nowrap;
      gap: 1px;
      min-width: 0;
      margin-right: 6px;
      pointer-events: none;
    }
    .long .boxes span {
      flex: 1;
      width: 0;
      height: 18px;
      border-radius: 1px;
      font-size: 0;
    }
    .long .boxes .full {
      background: var(--ink-of);
    }
    .long .boxes .full.marked {
      opacity: 0.6;
      border-bottom-width: 1px;
    }
    .boxes span {
      width: 44px;
      height: 44px;
    }
  }
</style>
