import { expect, test } from "vitest";
import type { FormFighter, FormWarband, GameReport, QuestionView } from "../../lib/api";
import { refitted, reportOf, sheetOf } from "./sheet";

function fighter(id: string, more: Partial<FormFighter> = {}): FormFighter {
  return {
    id,
    name: id,
    descriptor: "",
    reserve: false,
    heads: 1,
    rating: null,
    bears: {},
    uses: [],
    ...more,
  };
}

const ration = { pick: "ration", label: "Ration" };
const crews: FormWarband[] = [
  {
    id: "a",
    name: "A",
    leader: "f1",
    hidden: false,
    fighters: [fighter("f1", { uses: [ration, ration] }), fighter("f2", { reserve: true })],
  },
  {
    id: "b",
    name: "B",
    leader: "f1",
    hidden: false,
    fighters: [fighter("f1", { bears: { treasure: 5 } }), fighter("f2")],
  },
];
const question = (key: string, path: string[], more: object) =>
  ({
    key,
    path,
    about: path.length > 1 ? "warband" : "fighter",
    times: "once",
    asks: { type: "roll" },
    ...more,
  }) as QuestionView;
const questions = [
  question("prize", ["rolls", "*", "prize"], { asked_of: { type: "winner" } }),
  question("treasure", ["rolls", "*", "treasure"], { asked_of: { type: "bearer", stat: "treasure" } }),
  question("advances", ["advances"], { asked_of: { type: "survivor" }, asks: { type: "advance" } }),
];
const form = { warbands: crews, questions };
const given: GameReport = {
  date: "2026-03-14",
  warbands: ["a", "b"],
  winner: "b",
  line_up: { a: ["f1"], b: ["f1", "f2"] },
  rolls: { b: { prize: 4, treasure: 30 } },
  fighters: [
    {
      warband: "a",
      name: "f1",
      outcome: "out",
      by: "f2",
      by_warband: "b",
      used: ["ration"],
      advances: [{ roll: 6 }, null],
    },
  ],
};

test("a blank sheet fields everyone but the reserves, and leaves the winner to be said", () => {
  const sheet = sheetOf(form);
  expect(sheet.winner).toBeUndefined();
  expect(reportOf(sheet, form).line_up).toEqual(given.line_up);
});

test("a report comes back from its sheet", () => {
  const report = reportOf(sheetOf(form, given), form);
  expect({ ...report, fighters: report.fighters?.slice(0, 1) }).toMatchObject(given);
});

test("what the screen no longer shows says nothing", () => {
  const sheet = sheetOf(form, given);
  sheet.winner = null;
  for (const line of Object.values(sheet.sides.b?.lines ?? {})) line.played = false;
  const report = reportOf(sheet, form);
  expect(report.rolls).toBeUndefined();
  expect(report.fighters).toMatchObject([{ outcome: "out", by: undefined }]);
});

test("what was typed outlives a hire", () => {
  const grown = crews.map((crew) => ({ ...crew, fighters: [...crew.fighters, fighter("f3")] }));
  const lines = refitted(sheetOf(form, given), { warbands: grown, questions }).sides.a?.lines;
  expect([lines?.f1?.outcome, lines?.f3?.played]).toEqual(["out", true]);
});

test("a date may be typed day first", () => {
  expect(reportOf({ ...sheetOf(form), date: "4/3/2026" }, form).date).toBe("2026-03-04");
});
