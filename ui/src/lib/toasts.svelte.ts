import { openSaved, refusal } from "./api";
import { t } from "./words";

export interface Toast {
  id: number;
  message: string;
  bad: boolean;
  action?: { label: string; run: () => unknown };
}

class Toasts {
  shown = $state.raw<Toast[]>([]);
  private count = 0;

  /** A refusal stays until it is closed; good news goes by itself. */
  add(message: string, bad: boolean, action?: Toast["action"]): void {
    // A phone that has lost its key says so with its whole screen.
    if (!message) return;
    const id = ++this.count;
    const kept = this.shown.filter((toast) => toast.bad && toast.message !== message).slice(-2);
    this.shown = [...kept, { id, message, bad, action }];
    if (!bad) setTimeout(() => this.close(id), action ? 12_000 : 5000);
  }

  close(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id);
  }
}

export const toasts = new Toasts();

export function announce(message: string, action?: Toast["action"]): void {
  toasts.add(message, false, action);
}

/** Awaits a call and shows its refusal, if any; it then gives undefined. */
export async function attempt<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    toasts.add(refusal(error).message, true);
    return undefined;
  }
}

/** Takes a `saveAs(…)`, and offers to open the file. */
export async function saving(call: Promise<string | null>): Promise<boolean> {
  const name = await attempt(call);
  const open = openSaved;
  if (name) announce(t("file-saved", { name }), open && { label: t("open"), run: () => attempt(open()) });
  return Boolean(name);
}
