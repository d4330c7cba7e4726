import { platform } from "../platform";
import { toasts } from "./toasts.svelte";
import { t } from "./words";

/** Puts a text on the clipboard, and says whether that worked. */
export async function copy(text: string): Promise<void> {
  const copied = await platform.copy(text);
  toasts.add(t(copied ? "share-copied" : "copy-failed"), !copied);
}
