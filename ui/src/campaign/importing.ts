import { api, type Upload } from "../lib/api";
import { nav } from "../lib/nav.svelte";
import { announce, attempt, toasts } from "../lib/toasts.svelte";
import { t } from "../lib/words";

/** Merges a campaign file, and opens that campaign. */
export async function importCampaign(file: Upload): Promise<void> {
  const done = await attempt(api.import_campaign(file));
  if (!done) return;
  if (done.warnings.length) toasts.add(done.warnings.slice(0, 3).join(" "), true);
  announce(t("season-imported", { name: done.name, added: done.added }));
  nav.go({ screen: "campaigns", id: done.id });
}
