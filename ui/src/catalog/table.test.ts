import { expect, test } from "vitest";
import type { CardRow } from "../lib/api";
import { sorted } from "./table";

const rows = ["10", null, "-2", "Unique", "9", "-10"].map((cell): CardRow => ({
  id: "",
  name: "",
  cells: [cell],
  own: [],
  changed: false,
  added: false,
  unknown: 0,
  miniature: null,
  owned: 0,
}));
const order = (descending: boolean) => sorted(rows, { by: 0, descending }, "fr").map((row) => row.cells[0]);

test("figures sort by value, and an unknown one stays last", () => {
  expect(order(false)).toEqual(["-10", "-2", "9", "10", "Unique", null]);
  expect(order(true)).toEqual(["Unique", "10", "9", "-2", "-10", null]);
});
