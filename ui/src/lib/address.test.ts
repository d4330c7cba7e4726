import { expect, test } from "vitest";
import { addressOf, routeOf, type Route } from "./address";

test("a route comes back from its address", () => {
  const route: Route = { screen: "campaigns", id: "a&b=c?", tab: "ledger" };
  expect(routeOf(addressOf(route))).toEqual(route);
  expect(addressOf({ screen: "table", id: undefined })).toBe("#/table");
});

test("a broken address leads to the library", () => {
  for (const address of ["", "#/nowhere", "#/builder"])
    expect(routeOf(address)).toEqual({ screen: "library" });
});
