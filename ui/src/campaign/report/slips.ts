// Numbers that no report can hold, named by their field before anything is sent.

import type { About, GameReport } from "../../lib/api";
import { t } from "../../lib/words";
import { numberSlip } from "../numbers";
import { numbersIn, readAnswers, takesNegatives } from "../questions/answers";
import { questionsAbout, type Form } from "./sheet";

/** The first such number. Whether a roll is one that its dice can give is for the rules to say. */
export function slipIn(report: GameReport, form: Form): string | undefined {
  const check = (about: About, source: object, name: string, warband?: string) => {
    const questions = questionsAbout(about, form);
    const answers = readAnswers(questions, source, warband);
    return questions.flatMap((own) => {
      const field = t("season-of", { what: own.sum ?? own.label, name });
      const most = own.asks.type === "number" ? own.asks.max : undefined;
      return numbersIn(answers[own.key]).map((number) =>
        numberSlip(field, number, takesNegatives(own), most),
      );
    });
  };
  const slips = form.warbands.flatMap(({ id, name, fighters }) => [
    ...check("warband", report, name, id),
    ...(report.fighters ?? [])
      .filter(({ warband }) => warband === id)
      .flatMap((line) =>
        check("fighter", line, fighters.find((fighter) => fighter.id === line.name)?.name ?? ""),
      ),
  ]);
  return slips.find(Boolean);
}
