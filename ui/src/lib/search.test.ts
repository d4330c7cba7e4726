import { expect, test } from "vitest";
import { matcher } from "./search";

test("search ignores case, accents, ligatures and the order of words", () => {
  expect(matcher("LYNX oeil")("Œil de lynx")).toBe(true);
  expect(matcher("nerfs d'a")("Nerfs d’acier")).toBe(true);
  expect(matcher("epee")("Épée bâtarde")).toBe(true);
  expect(matcher("epee longue")("Épée bâtarde")).toBe(false);
  expect(matcher("  ")("anything")).toBe(true);
});
