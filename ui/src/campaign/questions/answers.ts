// The answers to a game's questions. A form holds them as a report file does.

import type { JsonValue, QuestionView } from "../../lib/api";

export type Answers = Record<string, JsonValue>;

/** Null declines it. */
export type Advance = { roll: number | null; choice: string | null } | null;
export type Change = { change: number | null; reason: string };

/** What is known of a warband or a fighter, to tell which questions are put to him. */
export interface Respondent {
  dead: boolean;
  won: boolean;
  heads: number;
  bears: Record<string, number | undefined>;
  answers: Answers;
}

export function isAsked({ asked_of }: QuestionView, who: Respondent): boolean {
  switch (asked_of.type) {
    case "anyone":
      return true;
    case "survivor":
      return !who.dead;
    case "winner":
      return who.won;
    case "group":
      return !who.dead && who.heads > 1;
    case "bearer":
      return who.bears[asked_of.stat] !== undefined;
    case "answered":
      return !who.dead && who.answers[asked_of.key] === asked_of.word;
  }
}

export function isList({ times, asks }: QuestionView): boolean {
  return times === "many" || asks.type === "advance";
}

export function isBlank(answer: JsonValue | undefined): boolean {
  return answer == null || answer === false || answer === "" || (Array.isArray(answer) && !answer.length);
}

/** The answers that `source`, a report or one of its lines, holds. */
export function readAnswers(questions: QuestionView[], source: unknown, warband = ""): Answers {
  const step = (outer: unknown, key: string) =>
    (outer as Answers | null | undefined)?.[key === "*" ? warband : key];
  const read = (question: QuestionView): JsonValue => {
    const found = question.path.reduce<unknown>(step, source) as JsonValue | undefined;
    if (question.asks.type === "advance" && found) {
      return (found as Advance[]).map((own) => own && { roll: own.roll ?? null, choice: own.choice ?? null });
    }
    // A copy, since the form changes it.
    return found == null ? (isList(question) ? [] : null) : (JSON.parse(JSON.stringify(found)) as JsonValue);
  };
  return Object.fromEntries(questions.map((question) => [question.key, read(question)]));
}

/** Writes an answer in its place in a report or one of its lines, unless it is blank. */
export function writeAnswer(
  target: object,
  { path }: QuestionView,
  answer: JsonValue | undefined,
  warband = "",
): void {
  if (answer === undefined || isBlank(answer)) return;
  const keys = path.map((key) => (key === "*" ? warband : key));
  const last = keys.pop() ?? "";
  const table = keys.reduce((outer, key) => (outer[key] ??= {}) as Answers, target as Answers);
  table[last] = JSON.parse(JSON.stringify(answer)) as JsonValue;
}

/** Every number in an answer. */
export function numbersIn(answer: unknown): number[] {
  if (typeof answer === "number") return [answer];
  return typeof answer === "object" && answer ? Object.values(answer).flatMap(numbersIn) : [];
}

export function takesNegatives({ asks }: QuestionView): boolean {
  return asks.type === "change" || (asks.type === "number" && asks.min < 0);
}
