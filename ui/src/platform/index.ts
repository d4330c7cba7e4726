import { browser } from "./browser";
import { desktop, isWindow } from "./window";

/** A unit test has no page, and calls nothing. */
export const platform = isWindow || typeof document === "undefined" ? desktop : browser();
export type { GivenFile, Link } from "./platform";
