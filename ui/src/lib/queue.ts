import { refusal } from "./api";
import { toasts } from "./toasts.svelte";

/** Sends changes one at a time, so that quick clicks each see the revision that the last one left. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private reload: () => unknown;

  /** `reload` is called when a change is refused for a stale view. */
  constructor(reload: () => unknown) {
    this.reload = reload;
  }

  /** Gives whether it was done; a refusal is shown. */
  send(change: () => Promise<unknown>): Promise<boolean> {
    const sent = this.last.then(change).then(
      () => true,
      (error: unknown) => {
        const { code, message } = refusal(error);
        const done = code === "already-done";
        if (!done) toasts.add(message, true);
        if (done || code === "stale-view") this.reload();
        return done;
      },
    );
    this.last = sent;
    return sent;
  }
}
