import { upload, type Upload } from "../lib/api";

/** One byte past what Muster reads of a list, so that it is the one to refuse, and says why. */
const MOST_BYTES = 2 * 1024 * 1024 + 1;

/** `whole` is the dropped file, of which `file` may be only the start. */
export type Arrival = { file: Upload; whole?: File } | { text: string };

/** What waits for the paste box, which shows the first. */
class Inbox {
  waiting = $state.raw<Arrival[]>([]);

  /** A pack that came to the paste box, on its way to the Catalogue. */
  pack = $state.raw<{ file: Upload; game?: string }>();

  /** While the Catalogue shows what a file would change, the next ones wait. */
  held = $state(false);

  add(...arrivals: Arrival[]): void {
    this.waiting = [...this.waiting, ...arrivals];
  }

  /** What is dropped on the open box takes the place of what it showed. */
  replace(...arrivals: Arrival[]): void {
    this.waiting = [...arrivals, ...this.waiting.slice(1)];
  }

  next(): void {
    this.waiting = this.waiting.slice(1);
  }
}

export const inbox = new Inbox();

export function listUpload(content: Blob | string, name = ""): Promise<Upload> {
  return upload(new File([new Blob([content]).slice(0, MOST_BYTES)], name));
}
