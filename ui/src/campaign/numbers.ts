import { t } from "../lib/words";

/** The most that a field may hold: what the ledger takes as a sum. */
const MOST = 1_000_000;

/** What is wrong with a number typed in the field `what`, if it is not even a count or a sum. */
export function numberSlip(
  what: string,
  value: number | null,
  signed = false,
  most = MOST,
): string | undefined {
  if (value === null) return undefined;
  const typed = { what, value: String(value).replace("-", "−") };
  if (!Number.isInteger(value) || (value < 0 && !signed))
    return t("season-whole-number", { ...typed, signed: signed ? "yes" : "no" });
  return Math.abs(value) > most ? t("season-too-large", typed) : undefined;
}
