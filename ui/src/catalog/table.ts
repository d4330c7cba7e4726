// Which rows and columns of a card table are shown, and in what order.

import type { CardRow, CardTable } from "../lib/api";

/** A column's position, the name or the collection. */
export type SortKey = number | "name" | "owned";
export interface Sort {
  by: SortKey;
  descending: boolean;
}

function cell(row: CardRow, by: SortKey): string {
  if (by === "name") return row.name;
  return by === "owned" ? String(row.owned) : (row.cells[by] ?? "");
}

/** Figures come before words, and what is unknown comes last in either direction. */
export function sorted(rows: CardRow[], { by, descending }: Sort, lang: string): CardRow[] {
  const collator = new Intl.Collator(lang, { numeric: true, sensitivity: "base" });
  return rows.toSorted((one, other) => {
    const [a, b] = [cell(one, by), cell(other, by)];
    if (!a || !b) return Number(!a) - Number(!b);
    const order = Number.isNaN(Number(a) - Number(b)) ? collator.compare(a, b) : Number(a) - Number(b);
    return descending ? -order : order;
  });
}

/** The columns that a fair share of these rows have a use for, and any where a player wrote. */
export function usefulColumns(table: CardTable, rows: CardRow[]): number[] {
  const useful = (at: number) => {
    const used = rows.filter((row) => row.cells[at] !== "").length;
    return used * 3 >= Math.max(rows.length, 1) || rows.some((row) => row.own.includes(at));
  };
  return table.columns.map((_, at) => at).filter(useful);
}

/** The column that cards are grouped by, such as their faction, with its values. */
export function facet(table: CardTable): { at: number; label: string; values: string[] } | undefined {
  const at = table.columns.findIndex(({ key }) => ["faction", "category", "ways"].includes(key));
  const values = [...new Set(table.rows.flatMap((row) => row.cells[at] || []))].sort();
  const label = table.columns[at]?.label;
  return label && values.length > 1 ? { at, label, values } : undefined;
}
