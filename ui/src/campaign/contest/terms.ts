import type { Contest } from "../../lib/api";

export const USUAL_POINTS: [number, number, number] = [3, 1, 0];

export type Sort = "campaign" | "league" | "tournament";

export function contestOf(sort: Sort): Contest {
  const points = sort === "campaign" ? null : USUAL_POINTS;
  return {
    tournament: sort === "tournament",
    format: {},
    points,
    ties: null,
    system: "swiss",
    rounds: null,
    minutes: null,
  };
}

export function countsPoints({ tournament, points, ties }: Contest): boolean {
  return tournament || points !== null || ties !== null;
}
