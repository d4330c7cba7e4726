import { api } from "../lib/api";
import { announce, attempt } from "../lib/toasts.svelte";
import { t } from "../lib/words";

/** Puts warbands in the bin, and offers to take them back. Gives whether it did. */
export async function putInBin(ids: string[], message: string): Promise<boolean> {
  if ((await attempt(api.delete_warbands(ids))) === undefined) return false;
  announce(message, { label: t("library-restore"), run: () => attempt(api.restore_warbands(ids)) });
  return true;
}
