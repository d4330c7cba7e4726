// Sorting and filtering offers by their figures.

import type { GearColumn, OfferView } from "../../lib/api";

export type Column = GearColumn | "price";

export interface Sorting {
  column: Column;
  /** The worst first. */
  reversed: boolean;
}

/** The worst value that a column may have. */
export type Bounds = Partial<Record<Column, number>>;

const COLUMNS: GearColumn[] = ["damage", "ap", "hands", "reach", "range", "armour", "boxes"];

export const isCost = (column: Column) => column === "price" || column === "ap" || column === "hands";

export const cellOf = (offer: OfferView, column: Column) =>
  offer.cells?.find((cell) => cell.column === column);

export function valueOf(offer: OfferView, column: Column): number | undefined {
  return column === "price" ? offer.price : (cellOf(offer, column)?.order ?? undefined);
}

export function columnsOf(offers: OfferView[]): GearColumn[] {
  return COLUMNS.filter((column) => offers.some((offer) => cellOf(offer, column)));
}

/** Negative if `a` is the better. */
const compare = (column: Column, a: number, b: number) => (isCost(column) ? a - b : b - a);

/** Those with no such figure come last, either way. */
export function bySorting({ column, reversed }: Sorting) {
  return (one: OfferView, other: OfferView) => {
    const [a, b] = [valueOf(one, column), valueOf(other, column)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return reversed ? compare(column, b, a) : compare(column, a, b);
  };
}

export function isWithin(offer: OfferView, bounds: Bounds): boolean {
  return (Object.entries(bounds) as [Column, number | undefined][]).every(([column, bound]) => {
    const value = valueOf(offer, column);
    return bound === undefined || (value !== undefined && compare(column, value, bound) <= 0);
  });
}

/** The best first, then the worst first, then the catalogue's own order. */
export function nextSorting(sorting: Sorting | undefined, column: Column): Sorting | undefined {
  if (sorting?.column !== column) return { column, reversed: false };
  return sorting.reversed ? undefined : { column, reversed: true };
}
