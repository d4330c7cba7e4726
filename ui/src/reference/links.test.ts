import { expect, test } from "vitest";
import { pieces } from "./links";

test("a term leads to its entry once, as a whole word", () => {
  const terms: [string, string][] = [
    ["couvert", "cover"],
    ["assommé", "stunned"],
    ["RC", "criticals"],
    ["zone (a)", "zone"],
  ];
  const text = "Découvert, à couvert ou à Couvert : assommée sur une RC, pas un rc. Zone (a).";
  const cut = pieces(text, terms);
  expect(cut.map((own) => own.text).join("")).toBe(text);
  expect(cut.filter((own) => own.entry).map((own) => `${own.text}>${own.entry}`)).toEqual([
    "couvert>cover",
    "assommée>stunned",
    "RC>criticals",
    "Zone (a)>zone",
  ]);
});
