// Reads what the paste box holds, with the answers that the player has given.

import { api, refusal, type ImportPreview, type ImportQuestion, type Upload } from "../lib/api";
import { listUpload } from "./inbox.svelte";

export type Answers = Record<string, string>;

/** One list of the box. There are several only where it holds several codes. */
export interface Reading {
  source: Upload;
  /** The part of the text that it is, if it is not all of it. */
  code?: string;
  preview: ImportPreview;
  /** Answered ones too, so that an answer can be changed. */
  questions: ImportQuestion[];
  /** The answers to those questions, and no others. */
  answers: Answers;
}

function refused(failure: unknown): ImportPreview {
  return { state: "refused", refusal: refusal(failure) };
}

/** A kept answer is given only once its question is asked, since the text may have changed. */
async function readOne(source: Upload, kept: Answers): Promise<Reading> {
  const answers: Answers = {};
  const asked = new Map<string, ImportQuestion>();
  for (;;) {
    const preview = await api.preview_import(source, answers).catch(refused);
    const given = Object.keys(answers).length;
    for (const question of preview.state === "asks" ? preview.questions : []) {
      asked.set(question.key, question);
      const choice = question.choices.find(([answer]) => answer === kept[question.key]);
      if (choice) answers[question.key] = choice[0];
    }
    if (Object.keys(answers).length === given) {
      const open = preview.state === "asks" ? preview.questions.map(({ key }) => key) : [];
      const questions = [...asked.values()].filter(({ key }) => key in answers || open.includes(key));
      return { source, preview, answers, questions: questions.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
    }
  }
}

export async function readAll(source: Upload, kept: Answers): Promise<Reading[]> {
  const codes = await api.several_codes(source).catch(() => []);
  if (codes.length === 0) return [await readOne(source, kept)];
  return Promise.all(codes.map(async (code) => ({ ...(await readOne(await listUpload(code), {})), code })));
}
