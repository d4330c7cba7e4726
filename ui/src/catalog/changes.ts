import {
  api,
  type CatalogChange,
  type CatalogReport,
  type ImportChoices,
  type ImportReport,
} from "../lib/api";
import { t } from "../lib/words";

/** What a change would do. Only an import has `choices`. */
export async function preview(
  game: string,
  wanted: CatalogChange,
  choices: ImportChoices,
): Promise<ImportReport> {
  if ("import" in wanted) return api.preview_cards(game, wanted.import, choices);
  return { report: await api.preview_catalog(game, wanted), changes: [], same_name: null };
}

/** Makes a change. Only an import has `choices`. */
export async function change(
  game: string,
  wanted: CatalogChange,
  choices?: ImportChoices,
): Promise<CatalogReport> {
  const report =
    choices && "import" in wanted
      ? (await api.import_cards(game, wanted.import, choices)).report
      : await api.change_catalog(game, wanted);
  return report;
}

/** What was `done`, and which saved lists it moved. */
export function outcome(done: string, { lists }: CatalogReport): string {
  const [first, count] = [lists[0], lists.length];
  return first ? `${done} ${t("catalog-lists-moved", { count, name: first.name, others: count - 1 })}` : done;
}
