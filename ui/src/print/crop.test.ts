import { expect, test } from "vitest";
import { dragged, square } from "./crop";

const photo = { width: 400, height: 200 };
const centred = { zoom: 1, across: 0.5, down: 0.5 };

test("the square starts as large as it can be, and zooms about its centre", () => {
  expect(square(photo, centred)).toEqual({ x: 100, y: 0, side: 200 });
  expect(square(photo, { ...centred, zoom: 2 })).toEqual({ x: 150, y: 50, side: 100 });
});

test("the photo follows the pointer, and stops at its edge", () => {
  expect(square(photo, dragged(photo, centred, 0.25, 0.25))).toEqual({ x: 50, y: 0, side: 200 });
  expect(square(photo, dragged(photo, centred, -9, 0))).toEqual({ x: 200, y: 0, side: 200 });
});
