// Chances as people read them.

import type { Lang } from "../lib/api";

const LOCALES = { en: "en-GB", fr: "fr-FR" };

export function decimal(figure: number, lang: Lang): string {
  return figure.toLocaleString(LOCALES[lang], { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Never rounds what may happen to 0, nor what may fail to 100. */
export function percent(chance: number, lang: Lang, digits = 1): string {
  const write = (value: number) =>
    value.toLocaleString(LOCALES[lang], { style: "percent", maximumFractionDigits: digits });
  const step = 10 ** -(digits + 2);
  if (chance > 0 && chance < step / 2) return `< ${write(step)}`;
  return chance < 1 && chance >= 1 - step / 2 ? `> ${write(1 - step)}` : write(chance);
}

/** The chance of each amount or more. */
export function atLeast(damage: number[]): number[] {
  return damage.map((_, amount) => damage.slice(amount).reduce((sum, chance) => sum + chance, 0));
}

/**
 * Spreads of damage cut to one length for a chart, from 1 damage up. Where the rest is too rare to
 * draw, the last bar stands for that amount or more.
 */
export function bars(spreads: number[][], cumulative: boolean): { labels: string[]; series: number[][] } {
  const tails = spreads.map(atLeast);
  const last = Math.max(1, ...tails.map((tail) => tail.findLastIndex((chance) => chance >= 0.002)));
  const cut = tails.some((tail) => tail.length > last + 1);
  const amounts = Array.from({ length: last }, (_, at) => at + 1);
  const summed = (amount: number) => cumulative || (cut && amount === last);
  return {
    labels: amounts.map((amount) => (summed(amount) ? `${amount}+` : String(amount))),
    series: spreads.map((spread, at) =>
      amounts.map((amount) => (summed(amount) ? tails[at] : spread)?.[amount] ?? 0),
    ),
  };
}
