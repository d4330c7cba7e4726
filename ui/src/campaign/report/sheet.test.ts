import { expect, test } from "vitest";
import type { FormFighter, FormWarband, GameReport } from "../../lib/api";
import { refitted, reportOf, sheetOf } from "./sheet";

function fighter(id: string, more: Partial<FormFighter> = {}): FormFighter {
  return {
    id,
    name: id,
    descriptor: "",
    reserve: false,
    heads: 1,
    rating: null,
    treasure: null,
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
    fighters: [fighter("f1", { uses: [ration, ration] }), fighter("f2", { reserve: true })],
  },
  { id: "b", name: "B", leader: "f1", fighters: [fighter("f1", { treasure: 5 }), fighter("f2")] },
];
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
  const sheet = sheetOf(crews);
  expect(sheet.winner).toBeUndefined();
  expect(reportOf(sheet, crews).line_up).toEqual(given.line_up);
});

test("a report comes back from its sheet", () => {
  const report = reportOf(sheetOf(crews, given), crews);
  expect({ ...report, fighters: report.fighters?.slice(0, 1) }).toMatchObject(given);
});

test("what the screen no longer shows says nothing", () => {
  const sheet = sheetOf(crews, given);
  sheet.winner = null;
  for (const line of Object.values(sheet.sides.b?.lines ?? {})) line.played = false;
  const report = reportOf(sheet, crews);
  expect(report.rolls?.b).toEqual({ prize: null, treasure: null });
  expect(report.fighters).toMatchObject([{ outcome: "out", by: undefined }]);
});

test("what was typed outlives a hire", () => {
  const grown = crews.map((crew) => ({ ...crew, fighters: [...crew.fighters, fighter("f3")] }));
  const lines = refitted(sheetOf(crews, given), grown).sides.a?.lines;
  expect([lines?.f1?.outcome, lines?.f3?.played]).toEqual(["out", true]);
});

test("a date may be typed day first", () => {
  expect(reportOf({ ...sheetOf(crews), date: "4/3/2026" }, crews).date).toBe("2026-03-04");
});
