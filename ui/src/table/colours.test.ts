import { expect, test } from "vitest";
import { sideColours } from "./colours";

test("no two sides share a colour, and the first keeps its faction's", () => {
  const red = { light: "#8c2f25", dark: "#eb9f8e" };
  const colours = sideColours([red, red, ...Array<undefined>(6)]);
  expect(colours[0]).toBe(red);
  expect(new Set(colours.map(({ light }) => light)).size).toBe(8);
});
