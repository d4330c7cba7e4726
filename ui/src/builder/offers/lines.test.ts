import { expect, test } from "vitest";
import { linesOf } from "./lines";
import { isWithin, nextSorting } from "./table";

const offer = (label, more = {}) => ({ label, edit: {}, status: "allowed", taken: 0, price: 5, ...more });
const weapon = (label, damage, price) =>
  offer(label, { price, cells: [{ column: "damage", text: "", order: damage }] });
const lines = (offers, more = {}) =>
  linesOf([{ tab: "", title: "All", one_of: false, counters: [], offers }], {
    shows: () => true,
    isOpen: () => true,
    ...more,
  }).slice(1);

test("a model's levels and versions share a row, wherever they are listed", () => {
  const level = (label, level) => offer(label, { version: { family: "guard", name: label, level } });
  const [model, other] = lines([level("a", 1), offer("b"), level("c", 2), level("d", 1), level("e", 3)]);
  expect(model.versions.map((run) => run.map(({ offer }) => offer.label).join(""))).toEqual(["ac", "de"]);
  expect(other.offer.label).toBe("b");
});

test("a column sorts the best first, then the worst, and what lacks it last", () => {
  const offers = [offer("none"), weapon("weak", 1, 2), weapon("strong", 5.5, 9)];
  const order = (sorting) => lines(offers, { sorting }).map(({ offer }) => offer.label);
  const first = nextSorting(undefined, "damage");
  const second = nextSorting(first, "damage");
  expect(order(first)).toEqual(["strong", "weak", "none"]);
  expect(order(second)).toEqual(["weak", "strong", "none"]);
  expect(nextSorting(second, "damage")).toBeUndefined();
  expect(order(nextSorting(second, "price"))).toEqual(["weak", "none", "strong"]);
  expect(offers.map((own) => isWithin(own, { damage: 1, price: 5 }))).toEqual([false, true, false]);
});
