// Where the programs are, and what the files they write hold.

import { join, resolve } from "node:path";
import { run } from "./desktop.ts";

export const ROOT = resolve(import.meta.dirname, "../../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SCREENSHOTS = join(TARGET, "screenshots");

/** The debug build, unless `MUSTER_PROGRAMS` names another folder. */
export function program(name: "muster" | "muster-desktop"): string {
  return join(process.env.MUSTER_PROGRAMS ?? join(TARGET, "debug"), name);
}

/** The text of a PDF, once qpdf has found the file sound. */
export async function pdfText(path: string): Promise<string> {
  await run("qpdf", ["--check", path]);
  return (await run("pdftotext", ["-layout", path, "-"])).stdout;
}
