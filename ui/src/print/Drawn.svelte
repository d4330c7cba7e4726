<!-- @component A card or a page, exactly as it is laid out for the PDF. -->
<script lang="ts">
  let { svg, label }: { svg: string; label: string } = $props();
</script>

<div role="img" aria-label={label}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- Rust escapes every text that it draws -->
  {@html svg}
</div>

<style>
  div {
    overflow: hidden;
    border-radius: inherit;
    background: #fff;
    box-shadow: 0 1px 5px rgb(24 18 8 / 0.35);
  }
  /* Text is measured glyph by glyph, and brings its own kerning. */
  div :global(svg) {
    display: block;
    width: 100%;
    font-feature-settings:
      "calt" 0,
      "rlig" 0;
    font-kerning: none;
    font-variant: no-common-ligatures;
    text-rendering: geometricPrecision;
  }
  div :global(text) {
    white-space: pre;
  }
</style>
