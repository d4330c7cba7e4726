// Sections of offers as a flat list of rows, each of a known height.

import type { GearColumn, OfferView, SectionView } from "../../lib/api";
import { bySorting, columnsOf, type Sorting } from "./table";

/** An offer, and what names it from one click to the next. */
export interface Keyed {
  key: string;
  offer: OfferView;
}

export type Line = { key: string; height: number } & (
  | { kind: "heading"; section: SectionView; open: boolean; columns: GearColumn[] }
  | { kind: "offer"; offer: OfferView; columns: GearColumn[]; priced: boolean; nested: boolean }
  | { kind: "model"; versions: Keyed[][]; reason: string | undefined }
  | { kind: "question"; text: string }
);

export interface Layout {
  shows: (offer: OfferView) => boolean;
  isOpen: (section: SectionView, at: number) => boolean;
  sorting: Sorting | undefined;
  /** The key of the offer whose further choice is open. */
  choosing: string | undefined;
  narrow: boolean;
}

const WIDE = { heading: 28, counters: 22, offer: 34, version: 32, reason: 14, question: 24 };
const NARROW = { heading: 46, counters: 24, offer: 64, version: 50, reason: 18, question: 30 };

/** The reason to show beside an offer. One who is hired already, and at or perhaps at his limit, is no fault. */
export const reasonOf = ({ full, taken, status, edit, reason }: OfferView) =>
  full || (taken && status === "unsure" && "recruit" in edit) ? undefined : reason;

/** A model's offers, a run of rising levels for each version. */
export function versionsOf(family: Keyed[]): Keyed[][] {
  const level = (own: Keyed | undefined) => own?.offer.version?.level ?? Infinity;
  const versions: Keyed[][] = [];
  for (const own of family) {
    const last = versions.at(-1);
    if (last && level(own) > level(last.at(-1))) last.push(own);
    else versions.push([own]);
  }
  return versions;
}

export function linesOf(
  sections: SectionView[],
  { shows, isOpen, sorting, choosing, narrow }: Layout,
): Line[] {
  const size = narrow ? NARROW : WIDE;
  return sections.flatMap((section, at): Line[] => {
    const place = `${section.tab}/${section.title}`;
    const offers = section.offers
      .map((offer, at) => ({ key: `${place}/${at}`, offer }))
      .filter(({ offer }) => shows(offer));
    if (!offers.length) return [];
    if (sorting) offers.sort((a, b) => bySorting(sorting)(a.offer, b.offer));
    const [open, columns] = [isOpen(section, at), columnsOf(section.offers)];
    const priced = section.offers.some((offer) => offer.price !== 0);
    const height = size.heading + (section.counters.length ? size.counters : 0);
    const lines: Line[] = [{ kind: "heading", key: place, height, section, open, columns }];
    const line = ({ key, offer }: Keyed, nested: boolean): Line => {
      return {
        kind: "offer",
        key,
        height: size.offer,
        offer,
        columns: nested ? [] : columns,
        priced,
        nested,
      };
    };

    for (const own of open ? offers : []) {
      const kin = own.offer.version?.family;
      const family = kin ? offers.filter(({ offer }) => offer.version?.family === kin) : [own];
      if (family[0] !== own) continue;
      if (family.length === 1) lines.push(line(own, false));
      else {
        const versions = versionsOf(family);
        const barred = family.every(({ offer }) => offer.status === "breaks");
        const reason = barred ? family.map(({ offer }) => reasonOf(offer)).find(Boolean) : undefined;
        const height = versions.length * size.version + (reason ? size.reason : 2);
        lines.push({ kind: "model", key: own.key, height, versions, reason });
      }
      const asked = family.find(({ key }) => key === choosing);
      if (!asked?.offer.choices) continue;
      lines.push({
        kind: "question",
        key: `${asked.key}/?`,
        height: size.question,
        text: asked.offer.asks ?? "",
      });
      lines.push(...asked.offer.choices.map((offer, at) => line({ key: `${asked.key}/${at}`, offer }, true)));
    }
    return lines;
  });
}

export const priceOf = ({ price }: OfferView) =>
  price === undefined ? "?" : String(price).replace("-", "−");
