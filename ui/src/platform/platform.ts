import type { PageNews } from "../lib/api/bindings";

/** A file that the program was started with. Null if it cannot be read. */
export interface GivenFile {
  name: string;
  base64: string | null;
}

/** All that differs between the window and a browser. A call rejects with a `Refusal`. */
export interface Platform {
  call(name: string, args: unknown[]): Promise<unknown>;
  /** Runs a command that gives a file, and saves it. Gives its name, or null if cancelled. */
  save(name: string, args: unknown[]): Promise<string | null>;
  /** Shows the file last saved. */
  openSaved(): Promise<void>;
  /** Gives whether the text is now on the clipboard. */
  copy(text: string): Promise<boolean>;
  onNews(hear: (news: PageNews) => void): void;
  /** Gives the way to stop listening. */
  onFiles(take: (files: GivenFile[]) => void): () => void;
}
