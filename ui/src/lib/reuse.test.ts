import { expect, test } from "vitest";
import { reuse } from "./reuse";

test("equal parts keep their identity, and the result equals the new value", () => {
  const old = { rows: [{ price: 1 }, { price: 2, reason: "no" }, { price: 3 }], empty: [], gone: { a: 1 } };
  const next = () => ({ rows: [{ price: 1 }, { price: 2 }], empty: {}, gone: null });
  const reused = reuse(old, next());
  expect(reused).toEqual(next());
  expect(reused.rows[0]).toBe(old.rows[0]);
  expect(reuse(old, structuredClone(old))).toBe(old);
  expect(old.rows).toHaveLength(3);
});
