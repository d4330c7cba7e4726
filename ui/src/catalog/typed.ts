// What is typed in a card's form and not yet saved.
import type { CardRef, JsonValue, Kind } from "../lib/api";
import { drafts } from "../lib/drafts.svelte";

export type Values = Record<string, JsonValue>;

export const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

/** The values that the player has changed in one form, by field key. */
export class Typed {
  private constructor(private key: string) {}

  static inBuilder(game: string, { kind, id }: CardRef): Typed {
    return new Typed(`card/${game}/${kind}/builder/${id}`);
  }

  /** Without an id, the new card of that kind. */
  static inCatalog(game: string, kind: Kind, id: string | null, copy = false): Typed {
    return new Typed(`card/${game}/${kind}/${copy ? "copy" : "edit"}/${id ?? ""}`);
  }

  get values(): Values {
    return drafts.get<Values>(this.key) ?? {};
  }

  /** What each field held when it was typed over. */
  private get started(): Values {
    return drafts.get<Values>(`started/${this.key}`) ?? {};
  }

  /** Without what has been filled in or changed elsewhere since it was typed. */
  only(fields: { key: string; value?: JsonValue }[]): Values {
    const { started } = this;
    const holds = (own: string) =>
      fields.some(
        ({ key, value }) => key === own && !(key in started && differs(started[key], value ?? null)),
      );
    return Object.fromEntries(Object.entries(this.values).filter(([own]) => holds(own)));
  }

  get begun(): boolean {
    return Object.keys(this.values).length > 0;
  }

  /** A value that is back to the one that the form `started` with is no longer a change. */
  set(field: string, value: JsonValue, started: JsonValue): void {
    const others = Object.entries(this.values).filter(([own]) => own !== field);
    const all = differs(value, started) ? [...others, [field, value] as const] : others;
    drafts.set(this.key, all.length ? Object.fromEntries(all) : undefined);
    if (!all.length || differs(this.started[field], started))
      drafts.set(`started/${this.key}`, all.length ? { ...this.started, [field]: started } : undefined);
  }

  drop(): void {
    drafts.drop(this.key);
    drafts.drop(`started/${this.key}`);
  }
}
