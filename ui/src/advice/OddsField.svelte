<!-- @component One value of a roll. An unknown one is a blank that stands out. -->
<script lang="ts">
  import type { OddsValue } from "../lib/api";

  interface Props {
    value: OddsValue;
    /** What the player entered, which may have been refused. */
    typed: string | undefined;
    onenter: (text: string) => void;
  }
  let { value, typed, onenter }: Props = $props();
  const shown = $derived(typed ?? value.value ?? "");
  const input = $derived(value.input);
</script>

<label class={["line", input.type, { unknown: value.value === null }]}>
  <span class="grow">{value.label}</span>
  {#if input.type === "flag"}
    <input
      type="checkbox"
      checked={shown === "true"}
      onchange={(event) => onenter(String(event.currentTarget.checked))}
    />
  {:else if input.type === "choice"}
    <select value={shown} onchange={(event) => onenter(event.currentTarget.value)}>
      {#each input.choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
    </select>
  {:else}
    <input
      {...input.type === "number" ? { type: "number", min: input.min, max: input.max } : { type: "text" }}
      name={value.key}
      value={shown}
      placeholder={value.value ?? "?"}
      autocomplete="off"
      spellcheck="false"
      oninput={(event) => onenter(event.currentTarget.value)}
    />
  {/if}
</label>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 26px;
    font-size: 14px;
    line-height: 1.15;
  }
  .line > span {
    min-width: min-content;
  }
  .line > :is(select, input:not([type="checkbox"])) {
    min-height: 26px;
    padding-block: 1px;
  }
  .line:is(.number, .damage) > input {
    flex: none;
    width: 64px;
    padding-inline: 6px 2px;
  }
  .line.damage > input {
    width: 76px;
  }
  select {
    max-width: 66%;
    text-overflow: ellipsis;
  }
  .unknown > input {
    border: 1px dashed var(--unsure);
    background: color-mix(in srgb, var(--unsure) 10%, var(--field));
  }
  @media (max-width: 900px) {
    .line {
      min-height: 44px;
      font-size: 15px;
    }
  }
</style>
