import { api, type CatalogChange, type CatalogReport } from "../lib/api";
import { session } from "../lib/session.svelte";
import { announce } from "../lib/toasts.svelte";
import { t } from "../lib/words";

/** Makes a change, brings the screen up to date, and says which saved lists it moved. */
export async function change(
  game: string | null,
  wanted: CatalogChange,
  done: string,
): Promise<CatalogReport> {
  const report = await api.change_catalog(game, wanted);
  await session.refresh();
  const [first, count] = [report.lists[0], report.lists.length];
  const lists = first && t("catalog-lists-moved", { count, name: first.name, others: count - 1 });
  announce([done, lists].filter(Boolean).join(" "));
  return report;
}
