// A report as its screen holds it: a line for every fighter, whether or not he has anything to tell.

import type {
  About,
  FighterReport,
  FormFighter,
  FormWarband,
  GameReport,
  QuestionView,
  ReportForm,
  ReportOutcome,
} from "../../lib/api";
import {
  isAsked,
  readAnswers,
  writeAnswer,
  type Answers,
  type Change,
  type Respondent,
} from "../questions/answers";

export type Form = Pick<ReportForm, "warbands" | "questions">;

export interface Line {
  played: boolean;
  outcome: ReportOutcome;
  /** `warband/fighter`, a warband alone, or nothing. */
  by: string;
  /** One for each of his uses. */
  used: boolean[];
  answers: Answers;
}

export interface Side {
  successor: string | null;
  answers: Answers;
  lines: Record<string, Line>;
  objectives: number | null;
  /** Null leaves it to the casualties. */
  defeated: number | null;
  /** A warband that it wins or loses with. */
  ally: string | null;
}

export interface Sheet {
  date: string;
  warbands: string[];
  /** Null for a draw; undefined until the players say. */
  winner: string | null | undefined;
  sides: Record<string, Side>;
  notes: string;
  /** Null for the round's, or for none. */
  scenario: string | null;
}

export function questionsAbout(about: About, { questions }: Form): QuestionView[] {
  return questions.filter((question) => question.about === about);
}

function line(form: Form, fighter: FormFighter, played: boolean, told: FighterReport = {}): Line {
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
    answers: readAnswers(questionsAbout("fighter", form), told),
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
export function sheetOf(form: Form, report?: GameReport | null): Sheet {
  const { warbands } = form;
  const side = ({ id, fighters }: FormWarband): Side => {
    const told = (fighter: string) =>
      report?.fighters?.find((own) => own.warband === id && own.name === fighter);
    const played = (fighter: FormFighter) => report?.line_up?.[id]?.includes(fighter.id) ?? !fighter.reserve;
    return {
      successor: report?.successors?.[id] ?? null,
      objectives: report?.objectives?.[id] ?? null,
      defeated: report?.defeated?.[id] ?? null,
      ally: report?.allies?.find((team) => team.indexOf(id) > 0)?.[0] ?? null,
      answers: readAnswers(questionsAbout("warband", form), report, id),
      lines: Object.fromEntries(fighters.map((one) => [one.id, line(form, one, played(one), told(one.id))])),
    };
  };
  return {
    date: report?.date ?? today(),
    warbands: report?.warbands ?? (warbands.length === 2 ? warbands.map(({ id }) => id) : []),
    winner: report ? (report.winner ?? null) : undefined,
    sides: Object.fromEntries(warbands.map((warband) => [warband.id, side(warband)])),
    notes: report?.notes ?? "",
    scenario: report?.scenario ?? null,
  };
}

/** Keeps what was typed when the warbands change under it: new fighters get a blank line. */
export function refitted(sheet: Sheet, form: Form): Sheet {
  const sides = Object.entries(sheetOf(form).sides).map(([id, blank]): [string, Side] => {
    const typed = sheet.sides[id];
    const lines = Object.entries(blank.lines).map(([fighter, fresh]): [string, Line] => {
      const own = typed?.lines[fighter] ?? fresh;
      return [fighter, own.used.length === fresh.used.length ? own : { ...own, used: fresh.used }];
    });
    return [id, { ...(typed ?? blank), lines: Object.fromEntries(lines) }];
  });
  const known = (id: string) => form.warbands.some((warband) => warband.id === id);
  return { ...sheet, warbands: sheet.warbands.filter(known), sides: Object.fromEntries(sides) };
}

/** A warband and its allies, in the report's order. */
export function teamOf({ warbands, sides }: Sheet, warband: string): string[] {
  const team = [warband];
  const tied = (one: string, other: string) => sides[one]?.ally === other || sides[other]?.ally === one;
  for (const member of warbands.length > 2 ? team : [])
    team.push(...warbands.filter((other) => !team.includes(other) && tied(member, other)));
  return warbands.filter((own) => team.includes(own));
}

export function hasWon(sheet: Sheet, warband: string): boolean {
  return teamOf(sheet, warband).includes(sheet.winner ?? "");
}

/** The keys of a report that only some games fill in. */
function scoresOf(sheet: Sheet): GameReport {
  const typed = (key: "objectives" | "defeated") =>
    sheet.warbands.flatMap((id) =>
      typeof sheet.sides[id]?.[key] === "number" ? [[id, sheet.sides[id][key]] as const] : [],
    );
  const allies = sheet.warbands
    .map((id) => teamOf(sheet, id))
    .filter((team, at) => team.length > 1 && team[0] === sheet.warbands[at]);
  return {
    ...(typed("objectives").length ? { objectives: Object.fromEntries(typed("objectives")) } : {}),
    ...(typed("defeated").length ? { defeated: Object.fromEntries(typed("defeated")) } : {}),
    ...(allies.length ? { allies } : {}),
    ...(sheet.scenario ? { scenario: sheet.scenario } : {}),
  };
}

/** Whether the warband has no leader once this game is over. */
export function needsSuccessor({ leader }: FormWarband, side: Side): boolean {
  const own = leader === null ? undefined : side.lines[leader];
  return !own || (own.played && own.outcome === "dead");
}

export function asFighter(
  { heads, bears }: FormFighter,
  { outcome, answers }: Line,
  won: boolean,
): Respondent {
  return { dead: outcome === "dead", won, heads, bears, answers };
}

/** A warband bears what those whom it fielded do. */
export function asWarband({ fighters }: FormWarband, { lines, answers }: Side, won: boolean): Respondent {
  const borne = fighters.filter(({ id }) => lines[id]?.played).flatMap(({ bears }) => Object.entries(bears));
  return { dead: false, won, heads: 1, bears: Object.fromEntries(borne.reverse()), answers };
}

/** Whether some of a group fell, which only its answers can tell. */
function isThinned(form: Form, who: Respondent): boolean {
  return form.questions.some(
    (own) => own.asked_of.type === "group" && isAsked(own, who) && who.answers[own.key],
  );
}

/** A field that the screen no longer shows says nothing, whatever was typed in it. */
export function reportOf(sheet: Sheet, form: Form): GameReport {
  const onField = (enemy: string) => {
    const [warband = "", fighter] = enemy.split("/");
    return sheet.warbands.includes(warband) && (!fighter || sheet.sides[warband]?.lines[fighter]?.played);
  };
  const write = (target: object, about: About, who: Respondent, warband?: string) => {
    for (const question of questionsAbout(about, form).filter((own) => isAsked(own, who))) {
      let answer = who.answers[question.key];
      if (Array.isArray(answer) && question.asks.type === "enemy")
        answer = (answer as string[]).filter(onField);
      if (Array.isArray(answer) && question.asks.type === "change")
        answer = (answer as Change[]).filter(({ change }) => change);
      writeAnswer(target, question, answer, warband);
    }
  };
  const winner = sheet.warbands.find((id) => id === sheet.winner) ?? null;
  const report = {
    date: isoDate(sheet.date),
    warbands: [...sheet.warbands],
    winner,
    line_up: {} as Record<string, string[]>,
    successors: {} as Record<string, string>,
    fighters: [] as FighterReport[],
    notes: sheet.notes,
  };
  for (const id of sheet.warbands) {
    const [warband, side] = [form.warbands.find((own) => own.id === id), sheet.sides[id]];
    if (!warband || !side) continue;
    write(report, "warband", asWarband(warband, side, hasWon(sheet, id)), id);
    if (side.successor && needsSuccessor(warband, side)) report.successors[id] = side.successor;
    const fielded: string[] = (report.line_up[id] = []);
    for (const fighter of warband.fighters) {
      const own = side.lines[fighter.id];
      if (!own?.played) continue;
      const who = asFighter(fighter, own, hasWon(sheet, id));
      const fell = own.outcome !== "standing" || isThinned(form, who);
      const [by, by_warband] = fell && onField(own.by) ? own.by.split("/").reverse() : [];
      const used = fighter.uses.filter((_, at) => own.used[at]).map(({ pick }) => pick);
      const told = { warband: id, name: fighter.id, outcome: own.outcome, by, by_warband, used };
      write(told, "fighter", who);
      fielded.push(fighter.id);
      report.fighters.push(told);
    }
  }
  return { ...report, ...scoresOf(sheet) };
}
