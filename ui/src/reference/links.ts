export interface Piece {
  text: string;
  /** The entry that it leads to. */
  entry?: string;
}

/** Cuts a text around the first use of each entry's terms, which may take a plural or a feminine. */
export function pieces(text: string, terms: [string, string][]): Piece[] {
  const sorted = terms.toSorted(([a], [b]) => b.length - a.length);
  const escaped = sorted.map(([term]) => `(${term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")})`);
  if (!escaped.length) return [{ text }];
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${escaped.join("|")})e?s?(?![\\p{L}\\d])`, "giu");
  const found: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    const [term, entry] = sorted[match.slice(1).findIndex(Boolean)] ?? [];
    // “CH” is a term, and “ch” is not.
    const isMiscased = term === term?.toUpperCase() && match[0] !== term;
    if (isMiscased || found.some((own) => own.entry === entry)) continue;
    found.push({ text: text.slice(done, match.index) }, { text: match[0], entry });
    done = match.index + match[0].length;
  }
  return [...found, { text: text.slice(done) }];
}
