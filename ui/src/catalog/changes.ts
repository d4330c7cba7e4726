import { api, type CatalogChange, type CatalogReport } from "../lib/api";
import { session } from "../lib/session.svelte";
import { t } from "../lib/words";

/** Makes a change, and brings the screen up to date. */
export async function change(game: string, wanted: CatalogChange): Promise<CatalogReport> {
  const report = await api.change_catalog(game, wanted);
  await session.refresh();
  return report;
}

/** What was `done`, and which saved lists it moved. */
export function outcome(done: string, { lists }: CatalogReport): string {
  const [first, count] = [lists[0], lists.length];
  return first ? `${done} ${t("catalog-lists-moved", { count, name: first.name, others: count - 1 })}` : done;
}
