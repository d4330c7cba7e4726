import type { Lang, PageNews, Theme } from "../lib/api/bindings";

/** A file that the program was started with. Null if it cannot be read. */
export interface GivenFile {
  name: string;
  base64: string | null;
}

/** A browser's tie to the club. Its fields are state, which a screen may follow. */
export interface Link {
  readonly online: boolean;
  /** Taps that wait to be sent. */
  readonly unsent: number;
  /** What the organiser sees beside this phone's request to join. */
  readonly code: string | null;
  join(name: string): Promise<void>;
  /** Forgets the key. */
  leave(): void;
  lang: Lang;
  theme: Theme | null;
}

/** All that differs between the window and a browser. A call rejects with a `Refusal`. */
export interface Platform {
  call(name: string, args: unknown[]): Promise<unknown>;
  /** As `call`, for a tap that must not be lost: taps arrive in order, and each once. */
  send(name: string, args: unknown[]): Promise<unknown>;
  /** Runs a command that gives a file, and saves it. Gives its name, or null if cancelled. */
  save(name: string, args: unknown[]): Promise<string | null>;
  /** Shows the file last saved. A browser has its own way. */
  openSaved?: () => Promise<void>;
  /** Turns the club's server on or off, or only asks. Gives its addresses, or null while it is off. */
  host?: (on?: boolean) => Promise<string[] | null>;
  link?: Link;
  /** Gives whether the text is now on the clipboard. */
  copy(text: string): Promise<boolean>;
  onNews(hear: (news: PageNews) => void): void;
  /** Gives the way to stop listening. */
  onFiles(take: (files: GivenFile[]) => void): () => void;
}
