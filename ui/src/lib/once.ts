// A repeated click does nothing, on every screen: a double click, or a second one before the first is answered.
// Where every click is meant to count, as on a stepper, the control or a parent has `data-repeats`.

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 6;

const CONTROLS = "button, a, input, select, textarea, summary, [role=slider]";
/** These write nothing twice: a second click only puts the caret, or folds what the first unfolded. */
const HARMLESS = "label, input, select, textarea, summary, [aria-expanded], [role=tab]";

interface Click {
  control: Element;
  event: MouseEvent;
  repeats: boolean;
  /** The calls that it set off, and that have no answer yet. */
  waiting: number;
}

let last: Click | undefined;

/** Notes a call as the work of the last click. */
export function asPartOfClick<T>(call: Promise<T>): Promise<T> {
  const click = last;
  if (!click) return call;
  click.waiting++;
  return call.finally(() => click.waiting--);
}

/** A touch screen does not always count its taps, so time and place are compared too. */
function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  if (first.detail === 0 || second.detail === 0) return false;
  const near =
    Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) <= DOUBLE_CLICK_PIXELS;
  return near && (second.detail > 1 || second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS);
}

function isRepeat(first: Click, second: Click): boolean {
  if (first.repeats && second.repeats) return false;
  const same = first.control === second.control;
  if (same && second.control.matches(HARMLESS)) return false;
  return isDouble(first.event, second.event) || (same && first.waiting > 0);
}

function filterClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  // A label passes its click on to its field: both are one control.
  const field = event.target instanceof HTMLInputElement ? event.target.labels?.[0] : undefined;
  const control = field ?? event.target.closest(CONTROLS) ?? event.target.closest("label");
  if (!control) return;
  const repeats = (control.closest("[data-repeats]")?.getAttribute("data-repeats") ?? "false") !== "false";
  const click = { control, event, repeats, waiting: 0 };
  if (last && isRepeat(last, click)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = click;
  }
}

/** A held Enter would press the button, and then whichever takes the focus. */
function filterHeldKey(event: KeyboardEvent): void {
  const held = event.repeat && event.key === "Enter";
  if (held && event.target instanceof Element && !event.target.matches("textarea")) event.preventDefault();
}

export function ignoreRepeatedClicks(): void {
  addEventListener("click", filterClick, { capture: true });
  addEventListener("keydown", filterHeldKey, { capture: true });
}
