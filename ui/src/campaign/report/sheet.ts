// A report as its screen holds it: a line for every fighter, whether or not he has anything to tell.

import type {
  FighterReport,
  FormFighter,
  FormWarband,
  GameReport,
  Injury,
  ReportDie,
  ReportOutcome,
} from "../../lib/api";

/** A die that is null is still to be rolled. */
type Die = number | null;

export interface Line {
  played: boolean;
  outcome: ReportOutcome;
  /** `warband/fighter`, a warband alone, or nothing. */
  by: string;
  /** One for each of his uses. */
  used: boolean[];
  lost: number | null;
  injury: Injury | null;
  compensation: number | null;
  loot: Die[];
  duels: number | null;
  advances: { roll: Die; choice: string | null; declined: boolean }[];
  found: string[];
  reputation: { change: number | null; reason: string }[];
  refused: string[];
  mutilated: boolean;
}

export interface Side {
  prize: Die;
  treasure: boolean;
  gold: Die;
  loot: number | null;
  successor: string | null;
  lines: Record<string, Line>;
}

export interface Sheet {
  date: string;
  warbands: string[];
  /** Null for a draw; undefined until the players say. */
  winner: string | null | undefined;
  sides: Record<string, Side>;
  notes: string;
}

const sum = (die: ReportDie | null | undefined): Die => (typeof die === "number" ? die : null);

function line(fighter: FormFighter, played: boolean, told: FighterReport = {}): Line {
  const spent = (told.used ?? []).map((pick) => JSON.stringify(pick));
  const used = fighter.uses.map(({ pick }) => {
    const at = spent.indexOf(JSON.stringify(pick));
    return at >= 0 && spent.splice(at, 1).length > 0;
  });
  return {
    played,
    outcome: told.outcome ?? "standing",
    by: [told.by_warband, told.by].filter(Boolean).join("/"),
    used,
    lost: told.lost ?? null,
    injury: told.injury ?? null,
    compensation: told.compensation ?? null,
    loot: (told.loot ?? []).map(sum),
    duels: told.duels ?? null,
    advances: (told.advances ?? []).map((advance) => ({
      roll: advance?.roll ?? null,
      choice: advance?.choice ?? null,
      declined: advance === null,
    })),
    found: told.found ?? [],
    reputation: (told.reputation ?? []).map(({ change, reason }) => ({
      change: change ?? 0,
      reason: reason ?? "",
    })),
    refused: told.refused ?? [],
    mutilated: told.mutilated ?? false,
  };
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Both of the window's languages write the day first: `14/3/2026` is `2026-03-14`. */
function isoDate(typed: string): string {
  const [, day, month, year] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(typed.trim()) ?? [];
  return day && month && year && Number(month) <= 12
    ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`
    : typed.trim();
}

/** Without a report, a blank sheet. A report names warbands and fighters by their ids. */
export function sheetOf(warbands: FormWarband[], report?: GameReport | null): Sheet {
  const side = ({ id, fighters }: FormWarband): Side => {
    const told = (fighter: string) =>
      report?.fighters?.find((own) => own.warband === id && own.name === fighter);
    const played = (fighter: FormFighter) => report?.line_up?.[id]?.includes(fighter.id) ?? !fighter.reserve;
    const rolls = report?.rolls?.[id];
    return {
      prize: rolls?.prize ?? null,
      treasure: Boolean(rolls?.treasure),
      gold: sum(rolls?.treasure),
      loot: report?.loot?.[id] ?? null,
      successor: report?.successors?.[id] ?? null,
      lines: Object.fromEntries(fighters.map((one) => [one.id, line(one, played(one), told(one.id))])),
    };
  };
  return {
    date: report?.date ?? today(),
    warbands: report?.warbands ?? (warbands.length === 2 ? warbands.map(({ id }) => id) : []),
    winner: report ? (report.winner ?? null) : undefined,
    sides: Object.fromEntries(warbands.map((warband) => [warband.id, side(warband)])),
    notes: report?.notes ?? "",
  };
}

/** Keeps what was typed when the warbands change under it: new fighters get a blank line. */
export function refitted(sheet: Sheet, warbands: FormWarband[]): Sheet {
  const sides = Object.entries(sheetOf(warbands).sides).map(([id, blank]): [string, Side] => {
    const typed = sheet.sides[id];
    const lines = Object.entries(blank.lines).map(([fighter, fresh]): [string, Line] => {
      const own = typed?.lines[fighter] ?? fresh;
      return [fighter, own.used.length === fresh.used.length ? own : { ...own, used: fresh.used }];
    });
    return [id, { ...(typed ?? blank), lines: Object.fromEntries(lines) }];
  });
  const known = (id: string) => warbands.some((warband) => warband.id === id);
  return { ...sheet, warbands: sheet.warbands.filter(known), sides: Object.fromEntries(sides) };
}

/** Whether the warband has no leader once this game is over. */
export function needsSuccessor({ leader }: FormWarband, side: Side): boolean {
  const own = leader === null ? undefined : side.lines[leader];
  return !own || (own.played && own.outcome === "dead");
}

export function hasMap({ fighters }: FormWarband, side: Side): number | undefined {
  return fighters.find(({ id, treasure }) => treasure && side.lines[id]?.played)?.treasure ?? undefined;
}

/** A field that the screen no longer shows says nothing, whatever was typed in it. */
export function reportOf(sheet: Sheet, warbands: FormWarband[]): GameReport {
  const playing = sheet.warbands.flatMap((id) => {
    const [warband, side] = [warbands.find((own) => own.id === id), sheet.sides[id]];
    return warband && side ? [{ warband, side }] : [];
  });
  const onField = (enemy: string) => {
    const [warband = "", fighter] = enemy.split("/");
    return sheet.warbands.includes(warband) && (!fighter || sheet.sides[warband]?.lines[fighter]?.played);
  };
  const told = (warband: string, fighter: FormFighter, own: Line): FighterReport => {
    const fell = own.outcome !== "standing" || Boolean(own.lost);
    const [by, by_warband] = fell && onField(own.by) ? own.by.split("/").reverse() : [];
    const used = fighter.uses.filter((_, at) => own.used[at]).map(({ pick }) => pick);
    const loot = own.loot.map((die) => die ?? "roll");
    const { outcome, injury, found, mutilated } = own;
    const anyone = { warband, name: fighter.id, outcome, by, by_warband, used, loot, duels: own.duels ?? 0 };
    if (outcome === "dead") return anyone;
    return {
      ...anyone,
      lost: own.lost ?? 0,
      injury,
      compensation: injury === "other" ? own.compensation : null,
      advances: own.advances.map(({ roll, choice, declined }) => (declined ? null : { roll, choice })),
      found,
      reputation: own.reputation.flatMap(({ change, reason }) => (change ? [{ change, reason }] : [])),
      refused: own.refused.filter(onField),
      mutilated,
    };
  };
  const table = <T>(cell: (warband: FormWarband, side: Side) => T | null): Record<string, T> =>
    Object.fromEntries(
      playing.flatMap(({ warband, side }) => {
        const value = cell(warband, side);
        return value === null ? [] : [[warband.id, value]];
      }),
    );
  const winner = sheet.warbands.find((id) => id === sheet.winner) ?? null;
  return {
    date: isoDate(sheet.date),
    warbands: [...sheet.warbands],
    winner,
    line_up: table(({ fighters }, side) =>
      fighters.map(({ id }) => id).filter((id) => side.lines[id]?.played),
    ),
    rolls: table((warband, side) => ({
      prize: warband.id === winner ? side.prize : null,
      treasure: side.treasure && hasMap(warband, side) ? (side.gold ?? "roll") : null,
    })),
    loot: table((_, side) => side.loot),
    successors: table((warband, side) => (needsSuccessor(warband, side) ? side.successor : null)),
    fighters: playing.flatMap(({ warband, side }) =>
      warband.fighters.flatMap((fighter) => {
        const own = side.lines[fighter.id];
        return own?.played ? [told(warband.id, fighter, own)] : [];
      }),
    ),
    notes: sheet.notes,
  };
}
