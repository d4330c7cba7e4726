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
  return pattern ? current.formatPattern(pattern, args, []) : key;
}

/** A day (`2026-03-14`) or an instant, as people write a date. */
export function day(iso: string): string {
  const date = new Date(iso.length === 10 ? `${iso}T12:00` : iso);
  return date.toLocaleDateString(session.lang === "fr" ? "fr-FR" : "en-GB", { dateStyle: "medium" });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
