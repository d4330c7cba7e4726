// The window's own words, from the same Fluent files as the Rust side's.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Lang } from "./api";
import { session } from "./session.svelte";

const files = import.meta.glob<string>("../../../locales/*/{ui-*,common}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const bundles = new Map<Lang, FluentBundle>();

function bundle(lang: Lang): FluentBundle {
  let made = bundles.get(lang);
  if (!made) {
    made = new FluentBundle(lang, { useIsolating: false });
    for (const [path, source] of Object.entries(files)) {
      if (path.includes(`/${lang}/`)) made.addResource(new FluentResource(source));
    }
    bundles.set(lang, made);
  }
  return made;
}

/** A message of `ui-*.ftl` or `common.ftl`, in the current language. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const current = bundle(session.lang);
  const pattern = current.getMessage(key)?.value;
  const said = pattern ? current.formatPattern(pattern, args, []) : key;
  return session.lang === "fr" ? Object.values(args ?? {}).reduce(elide, said) : said;
}

/** French drops the e of `de` and `que` before a vowel, which a message cannot foresee of a name. */
function elide(said: string, name: FluentVariable): string {
  if (typeof name !== "string" || !/^[AEIOUÀÂÉÈÊÎÔŒ]/.test(name)) return said;
  return said.replaceAll(` de ${name}`, () => ` d’${name}`).replaceAll(` que ${name}`, () => ` qu’${name}`);
}

/** Kept, since each takes milliseconds to make. */
const calendars: Record<string, Intl.DateTimeFormat> = {};

/** A day (`2026-03-14`) or an instant, as people write a date. */
export function day(iso: string): string {
  const date = new Date(iso.length === 10 ? `${iso}T12:00` : iso);
  if (Number.isNaN(date.getTime())) return iso;
  const locale = session.lang === "fr" ? "fr-FR" : "en-GB";
  return (calendars[locale] ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium" })).format(date);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
