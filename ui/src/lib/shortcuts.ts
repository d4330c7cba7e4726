/** Whether a key press belongs to a text field or an open dialog rather than to the screen. */
export function isTyping(event: KeyboardEvent): boolean {
  const field = "input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog";
  return event.target instanceof Element && event.target.closest(field) !== null;
}

/** Ctrl+Z undoes; Ctrl+Y and Ctrl+Shift+Z redo. On a Mac, with ⌘. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || isTyping(event)) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** Up and Down walk the elements of `selector` within the node, one list item to the next. */
export function arrows(selector: string) {
  return (node: HTMLElement) => {
    const walk = (event: KeyboardEvent) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (
        !step ||
        event.altKey ||
        (event.target as Element).matches("textarea, select, [type=number], [type=radio]")
      )
        return;
      const stops = [...node.querySelectorAll<HTMLElement>(selector)];
      const focused = document.activeElement;
      const on = stops.findIndex((stop) => stop === focused);
      const at = on < 0 ? stops.findIndex((stop) => stop.closest("li")?.contains(focused)) : on;
      // From a search box, straight to what it found, past its heading.
      (at < 0 ? stops.find((stop) => !stop.matches(".fold")) : stops[Math.max(at + step, 0)])?.focus();
      event.preventDefault();
    };
    node.addEventListener("keydown", walk);
    return () => node.removeEventListener("keydown", walk);
  };
}
