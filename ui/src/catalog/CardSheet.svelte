<!-- @component A card's fields, laid out as its game prints them. The others follow. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type { BlockView, FieldView, JsonValue, PlaceView } from "../lib/api";
  import FieldInput from "../lib/FieldInput.svelte";
  import { t } from "../lib/words";

  interface Props {
    fields: FieldView[];
    blocks: BlockView[];
    valueOf: (field: FieldView) => JsonValue;
    onchange: (field: FieldView, value: JsonValue) => void;
    /** What goes under a field. */
    under?: Snippet<[FieldView]>;
  }
  let { fields, blocks, valueOf, onchange, under }: Props = $props();
  const byKey = $derived(new Map(fields.map((field) => [field.key, field])));
  const name = $derived(byKey.get("name"));
  const others = $derived.by(() => {
    const placed = new Set(blocks.flatMap(({ lines }) => lines.flat().map(({ key }) => key)));
    return fields.filter((field) => field !== name && !placed.has(field.key));
  });
  /** A row stays open when it is emptied, or the focus would be lost with it. */
  const touched = new SvelteSet<string>();

  /** A field that the form lacks is one that the club has filled in. */
  const isBegun = (block: BlockView | undefined) =>
    block?.lines.flat().some(({ key }) => {
      const field = byKey.get(key);
      return !field || touched.has(key) || valueOf(field) !== null;
    });

  function linesOf(block: BlockView, at: number): PlaceView[][] {
    const lines = block.lines.map((line) => line.filter(({ key }) => byKey.has(key)));
    if (!["spare", "next_spare"].includes(block.shape) || isBegun(block))
      return lines.filter((line) => line.length);
    return block.shape === "spare" || isBegun(blocks[at - 1]) ? [lines.flat().slice(0, 1)] : [];
  }
</script>

{#snippet input(field: FieldView, place?: PlaceView)}
  <div class={["place", field.input.type]} style:--share={place?.width}>
    <FieldInput
      {field}
      caption={place?.caption}
      prose={place?.prose}
      value={valueOf(field)}
      onchange={(value) => {
        touched.add(field.key);
        onchange(field, value);
      }}
    />
    {@render under?.(field)}
  </div>
{/snippet}

<div class="sheet">
  {#if name}{@render input(name)}{/if}
  {#if blocks.length}
    <div class="face">
      {#each blocks as block, at (at)}
        {const lines = $derived(linesOf(block, at))}
        {#if lines.length}
          {#if block.title}
            <div class="title">
              <h3 class="rubric">{block.title}</h3>
              {#if block.hint}<p class="muted">{block.hint}</p>{/if}
            </div>
          {/if}
          <div class="block" data-shape={block.shape}>
            {#each lines as line, number (number)}
              <div class="line">
                {#each line as place (place.key)}
                  {const field = $derived(byKey.get(place.key))}
                  {#if field}{@render input(field, place)}{/if}
                {/each}
              </div>
            {/each}
          </div>
        {/if}
      {/each}
    </div>
    {#if others.length}<h3 class="rubric">{t("card-form-more")}</h3>{/if}
  {/if}
  <div class="others">
    {#each others as field (field.key)}{@render input(field)}{/each}
  </div>
</div>

<style>
  .sheet,
  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .sheet > .face {
    padding: 8px 10px 12px;
    border: 1px solid var(--line);
    border-top: 3px solid var(--accent);
    border-radius: 8px;
  }
  .title {
    margin-top: 4px;
  }
  .title p {
    font-size: 12.5px;
    line-height: 1.25;
  }
  /* Lines stand abreast where there is room. */
  .block {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
  }
  .block:is([data-shape="row"], [data-shape$="spare"]) {
    padding-left: 8px;
    border-left: 2px solid var(--accent);
  }
  .line {
    display: flex;
    flex: 1 1 300px;
    gap: 5px;
    min-width: 0;
  }
  .place {
    min-width: 0;
  }
  .line > .place {
    flex: var(--share) 1 0;
    min-width: 44px;
  }
  .line :global(label > span) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line :global(input[type="number"]) {
    appearance: textfield;
    padding-inline: 2px;
    text-align: center;
  }
  .line :global(input::-webkit-inner-spin-button) {
    display: none;
  }
  [data-shape="figures"] :global(label) {
    text-align: center;
  }
  [data-shape="figures"] :global(input) {
    border-color: var(--accent);
    border-radius: 18px;
    font: 600 20px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .others {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 8px;
    align-items: end;
  }
  .others > :is(.text, .cards, .skills, .mastery) {
    grid-column: 1 / -1;
  }
  .face ~ .others > .word {
    grid-column: span 2;
  }
  @media (max-width: 900px) {
    .sheet > .face {
      padding: 6px 0 0;
      border-width: 3px 0 0;
      border-radius: 0;
    }
  }
</style>
