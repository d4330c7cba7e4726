// Numbers that no report can hold, named by their field before anything is sent.
import type { FormWarband, GameReport, ReportDie } from "../../lib/api";
import { t } from "../../lib/words";
import { numberSlip } from "../numbers";

/** Above any count of duels or of heads. */
const MOST_COUNT = 9999;

/** The first such number. Whether a roll is one that its dice can give is for the rules to say. */
export function slipIn(report: GameReport, warbands: FormWarband[]): string | undefined {
  const check =
    (name: string) =>
    (field: string, value?: ReportDie | null, signed = false, most?: number) =>
      typeof value === "number"
        ? numberSlip(t("season-of", { what: t(field), name }), value, signed, most)
        : undefined;
  const slips = warbands.flatMap(({ id, name, fighters }) => {
    const [ofBand, rolls] = [check(name), report.rolls?.[id]];
    const lines = (report.fighters ?? []).filter(({ warband }) => warband === id);
    return [
      ofBand("season-prize", rolls?.prize),
      ofBand("season-treasure-sum", rolls?.treasure),
      ofBand("season-booty", report.loot?.[id], true),
      ...lines.flatMap((line) => {
        const own = check(fighters.find((fighter) => fighter.id === line.name)?.name ?? "");
        return [
          own("season-duels", line.duels, false, MOST_COUNT),
          own("season-line-lost", line.lost, false, MOST_COUNT),
          own("season-compensation", line.compensation),
          ...(line.loot ?? []).map((die) => own("season-line-loot", die)),
          ...(line.advances ?? []).map((advance) => own("season-line-advances", advance?.roll)),
          ...(line.reputation ?? []).map(({ change }) => own("season-reputation", change, true)),
        ];
      }),
    ];
  });
  return slips.find(Boolean);
}
