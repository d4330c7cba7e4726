import type { LibraryContents } from "../lib/api";
import { session } from "../lib/session.svelte";
import { t } from "../lib/words";

const locale = () => (session.lang === "fr" ? "fr-FR" : "en-GB");

export function moment(iso: string): string {
  return new Date(iso).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" });
}

export function size(bytes: number): string {
  const [unit, amount] = bytes < 1e6 ? ["kilobyte", Math.round(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  return amount.toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

export function holding({ warbands, campaigns }: LibraryContents): string {
  return t("backups-holding", { warbands, campaigns });
}
