<!-- @component A long list, of which only the rows in view are drawn. A parent scrolls it. -->
<script lang="ts" generics="T extends { key: string; height: number }">
  import { type Snippet, untrack } from "svelte";

  let { rows, row }: { rows: T[]; row: Snippet<[T, boolean]> } = $props();

  /** Drawn beyond each edge, so that a scroll or an arrow key finds its row there. */
  const MARGIN = 110;

  let list: HTMLElement;
  let view = $state.raw({ top: 0, bottom: innerHeight });
  let focused = $state<string>();
  /** The last of the rows that share one stop of Tab to have had the focus. Headings have their own. */
  let visited = $state<string>();
  /** The row under the pointer, and where it was. */
  let aimed: { key: string; top: number } | undefined;

  const placed = $derived.by(() => {
    let height = 0;
    const all = rows.map((own) => ({ own, top: (height += own.height) - own.height }));
    return { all, height };
  });
  const drawn = $derived(
    placed.all.filter(
      ({ own, top }) =>
        (top + own.height > view.top - MARGIN && top < view.bottom + MARGIN) || own.key === focused,
    ),
  );

  /** The row that Tab should stop at. */
  const stop = $derived((drawn.find(({ own }) => own.key === visited) ?? drawn[1] ?? drawn[0])?.own.key);

  function measure() {
    const frame = list.parentElement?.getBoundingClientRect();
    if (!frame) return;
    const { top } = list.getBoundingClientRect();
    view = { top: Math.max(frame.top, 0) - top, bottom: Math.min(frame.bottom, innerHeight) - top };
  }

  function watch(node: HTMLElement) {
    const sizes = new ResizeObserver(measure);
    for (const watched of [node, node.parentElement ?? node]) sizes.observe(watched);
    return () => sizes.disconnect();
  }

  function scrollBy(shift: number) {
    let frame = list.parentElement;
    while (frame && frame.scrollHeight <= frame.clientHeight) frame = frame.parentElement;
    frame?.scrollBy(0, shift);
  }

  // The row under the pointer stays there when rows come or go above it: a quick player's next
  // click would otherwise land on another.
  $effect.pre(() => {
    const now = placed.all.find(({ own }) => own.key === aimed?.key);
    if (!aimed || !now || now.top === aimed.top) return;
    const shift = now.top - aimed.top;
    aimed.top = now.top;
    untrack(() => (view = { top: view.top + shift, bottom: view.bottom + shift }));
    queueMicrotask(() => scrollBy(shift));
  });
</script>

<svelte:window
  onscrollcapture={({ target }) => target instanceof Node && target.contains(list) && measure()}
  onresize={measure}
  oninput={() => (aimed = undefined)}
/>

<ul
  class="plain"
  data-rows
  style:height="{placed.height}px"
  bind:this={list}
  {@attach watch}
  onpointerleave={({ pointerType }) => pointerType === "mouse" && (aimed = undefined)}
>
  {#each drawn as { own, top } (own.key)}
    <li
      style:top="{top}px"
      style:height="{own.height}px"
      onpointerover={() => (aimed = { key: own.key, top })}
      onfocusin={({ target }) => {
        focused = own.key;
        if (target instanceof Element && target.hasAttribute("tabindex")) visited = own.key;
      }}
    >
      {@render row(own, own.key === stop)}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    overflow-anchor: none;
  }
  li {
    position: absolute;
    inset-inline: 0;
    contain: strict;
  }
</style>
