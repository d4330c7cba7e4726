// The rules reference opens over any screen, which stays as it is beneath.

import { api } from "./api";
import { session } from "./session.svelte";

export interface Lookup {
  game?: string;
  /** The entry to show first. */
  entry?: string;
}

class Reference {
  shown = $state.raw<Lookup>();

  /** With no game named, on that of the screen. */
  open(lookup: Lookup = {}): void {
    const screen = document.querySelector<HTMLElement>("main > [data-book], main > [data-game]");
    this.shown = { game: screen?.dataset.book ?? screen?.dataset.game, ...lookup };
  }
}

export const reference = new Reference();

const terms: Record<string, Promise<[string, string][]> | undefined> = {};

/** The words that lead to an entry, each with its id. Every reminder on a page asks for them. */
export function termsOf(game: string): Promise<[string, string][]> {
  const key = `${session.lang} ${game}`;
  return (terms[key] ??= api.rule_terms(game).catch(() => {
    terms[key] = undefined;
    return [];
  }));
}
