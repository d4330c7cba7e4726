const LIGATURES: Record<string, string> = { œ: "oe", æ: "ae", ß: "ss", ł: "l", ø: "o" };

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[œæßłø]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** Tests whether a text has every word typed, whatever the case, accents or ligatures. */
export function matcher(typed: string): (text: string) => boolean {
  const words = fold(typed).split(" ").filter(Boolean);
  return (text) => {
    const folded = words.length ? fold(text) : "";
    return words.every((word) => folded.includes(word));
  };
}
