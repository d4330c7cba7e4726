// What was typed or answered in the paste box, and is not yet in the library.

import { drafts } from "../lib/drafts.svelte";
import type { Answers } from "./reading";

export interface KeptImport {
  text: string;
  answers: Answers;
}

/** The empty box takes up the latest draft. A pasted text gets its own, and so replaces none. */
export function textKey(pasted: string): string {
  const latest = pasted === "" ? drafts.keys("import/text/").sort().at(-1) : undefined;
  return latest ?? `import/text/${Date.now()}`;
}

/** A file is still on its disk, so only its answers are kept. */
export function fileKey(name: string): string {
  return `import/file/${name.slice(0, 40)}`;
}
