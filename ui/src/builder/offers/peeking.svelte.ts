import type { OfferView } from "../../lib/api";

const POINT_MS = 280;
/** From one offer to the next, while one shows. */
const NEXT_MS = 50;
const PRESS_MS = 450;
const PRESS_PIXELS = 10;

interface Peek {
  offer: OfferView;
  beside: HTMLElement;
  /** After a long press, it stays until it is closed. */
  pressed: boolean;
}

/** Which offer is being looked at: pointed at, focused from the keyboard, or pressed long. */
export class Peeking {
  current = $state.raw<Peek>();
  private timer?: ReturnType<typeof setTimeout>;
  private press?: { x: number; y: number; long: boolean };

  /** To spread on an offer's button. */
  on(offer: OfferView) {
    const show = (event: Event, delay: number, pressed = false) => {
      const beside = event.currentTarget as HTMLElement;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        if (pressed && this.press) this.press.long = true;
        if (beside.isConnected) this.current = { offer, beside, pressed };
      }, delay);
    };
    const soon = (event: Event) => show(event, this.current ? NEXT_MS : POINT_MS);
    const leave = () => {
      clearTimeout(this.timer);
      if (this.current && !this.current.pressed) this.timer = setTimeout(() => this.close(), NEXT_MS * 2);
    };
    return {
      onpointerenter: (event: PointerEvent) => event.pointerType !== "touch" && soon(event),
      onfocus: (event: FocusEvent) =>
        !this.press && (event.target as Element).matches(":focus-visible") && soon(event),
      onpointerdown: (event: PointerEvent) => {
        if (event.pointerType !== "touch") return this.close();
        this.press = { x: event.clientX, y: event.clientY, long: false };
        show(event, PRESS_MS, true);
      },
      onpointermove: ({ clientX, clientY }: PointerEvent) => {
        if (this.press && Math.hypot(clientX - this.press.x, clientY - this.press.y) > PRESS_PIXELS) leave();
      },
      onpointerup: leave,
      onpointercancel: leave,
      onpointerleave: leave,
      onblur: leave,
      oncontextmenu: (event: Event) => this.press && event.preventDefault(),
    };
  }

  /** Whether a click takes its offer: the one that ends a long press does not. */
  clicked(): boolean {
    if (this.press?.long) return false;
    this.close();
    return true;
  }

  close(): void {
    clearTimeout(this.timer);
    this.current = this.press = undefined;
  }
}
