import type { Part } from "../lib/api";

/** The rows that the page has, by digest. Rust names these, and sends only the others. */
export class Held<T> {
  private rows = new Map<string, T>();

  get digests(): string[] {
    return [...this.rows.keys()];
  }

  /** `read` gets a way to make rows of a reply's parts. Those that it does not ask for are let go. */
  update<R>(read: (whole: (parts: Part<T>[]) => T[]) => R): R {
    const [old, kept] = [this.rows, new Map<string, T>()];
    const whole = (parts: Part<T>[]) =>
      parts.flatMap((part) => {
        const [digest, row] = typeof part === "string" ? [part, old.get(part)] : part;
        if (row === undefined) return [];
        kept.set(digest, row);
        return [row];
      });
    const result = read(whole);
    this.rows = kept;
    return result;
  }
}
