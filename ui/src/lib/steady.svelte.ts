/**
 * Scrolls a list so that the row under the pointer stays there when rows above it grow or shrink,
 * as `content` changes. A quick player's next click would otherwise land on another row.
 */
export function steady(rows: string, content: () => unknown) {
  return (list: HTMLElement) => {
    let aimed: { row: Element; depth: number } | undefined;
    const depthOf = (row: Element) => row.getBoundingClientRect().top + list.scrollTop;

    function aim({ target }: Event) {
      const row = (target as Element).closest(rows);
      aimed = row ? { row, depth: depthOf(row) } : undefined;
    }

    function follow() {
      if (!aimed?.row.isConnected) return;
      const depth = depthOf(aimed.row);
      list.scrollTop += depth - aimed.depth;
      aimed.depth = depth;
    }

    $effect(() => {
      content();
      requestAnimationFrame(follow);
    });
    const events = ["pointerover", "pointerdown", "pointerleave"];
    for (const event of events) list.addEventListener(event, aim);
    return () => events.forEach((event) => list.removeEventListener(event, aim));
  };
}
