// Reports that were begun and not recorded. A campaign may have several: a new one, a correction, a Table game's.

import type { GameReport } from "../../lib/api";
import { drafts } from "../../lib/drafts.svelte";
import type { Reporting } from "../season.svelte";

/** It holds a report as files do, and not the screen's own form, so that later versions read it. */
export interface KeptReport {
  /** What the report is about, and what the Table had noted when it was begun. */
  subject: Omit<Reporting, "sheet">;
  report: GameReport;
  /** False while the players have not said who won. */
  decided: boolean;
}

export function reportKey(campaign: string, { correcting, table, amends, given, pair }: Reporting): string {
  // An amendment outlives the proposal that it was begun on, and is laid over the next.
  const sides = amends && given?.warbands?.toSorted().join();
  return `report/${campaign}/${correcting ?? sides ?? table ?? pair?.join() ?? "new"}`;
}

export function keptReports(campaign: string): KeptReport[] {
  return drafts.keys(`report/${campaign}/`).flatMap((key) => drafts.get<KeptReport>(key) ?? []);
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `fresh`, with each value that the player had changed from `base` as he typed it. */
export function withTyped<T>(base: unknown, typed: unknown, fresh: T): T {
  if (isTable(base) && isTable(typed) && isTable(fresh)) {
    const cells = Object.entries(fresh).map(([key, own]) => [key, withTyped(base[key], typed[key], own)]);
    return Object.fromEntries(cells) as T;
  }
  return JSON.stringify(base) === JSON.stringify(typed) ? fresh : (typed as T);
}
