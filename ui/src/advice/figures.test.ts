import { expect, test } from "vitest";
import { bars, percent } from "./figures";

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.0001, 0.7175, 0.9999, 1].map((chance) => percent(chance, "en", 2))).toEqual([
    "0%",
    "0.01%",
    "71.75%",
    "99.99%",
    "100%",
  ]);
  expect([0.0001, 0.9999].map((chance) => percent(chance, "en"))).toEqual(["< 0.1%", "> 99.9%"]);
  expect(percent(0.125, "fr")).toMatch(/^12,5\s%$/);
});

test("the last bar takes the tail that is too rare to draw", () => {
  const spreads = [
    [0.5, 0.25, 0.2490234375, 0.0009765625],
    [0.75, 0.25],
  ];
  expect(bars(spreads, false)).toEqual({
    labels: ["1", "2+"],
    series: [
      [0.25, 0.25],
      [0.25, 0],
    ],
  });
  expect(bars(spreads, true).series[0]).toEqual([0.5, 0.25]);
});
