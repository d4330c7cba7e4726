/**
 * `next`, in which every part equal to that of `old` is the old part itself. Svelte then skips the
 * hundreds of rows that a click leaves as they were. It may change `next`, never `old`.
 */
export function reuse<T>(old: unknown, next: T): T {
  if (typeof old !== "object" || typeof next !== "object" || !old || !next) return next;
  const [before, after] = [old, next] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(after);
  let same = keys.length === Object.keys(before).length && Array.isArray(old) === Array.isArray(next);
  for (const key of keys) {
    after[key] = reuse(before[key], after[key]);
    same &&= after[key] === before[key];
  }
  return same ? (old as T) : next;
}
