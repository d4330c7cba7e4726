// The screens that each role can go to.

import { nav, type Route } from "../lib/nav.svelte";
import { session } from "../lib/session.svelte";

export type Place = "library" | "campaigns" | "catalog" | "table" | "odds" | "club";

export function places(): Place[] {
  if (session.role === "onlooker") return ["campaigns"];
  return [
    "library",
    "campaigns",
    "catalog",
    "table",
    "odds",
    ...(session.organises ? (["club"] as const) : []),
  ];
}

function placeOf(route: Route): Route["screen"] {
  if (route.screen === "print") return route.campaign ? "campaigns" : "library";
  return route.screen === "builder" || route.screen === "compare" ? "library" : route.screen;
}

/** The current route, or the first screen if the address names one that is not his. */
export function allowedRoute(): Route {
  const own = places();
  const allowed = session.isOwner || own.some((place) => place === placeOf(nav.route));
  return allowed ? nav.route : { screen: own[0] ?? "campaigns" };
}

export function currentPlace(): Route["screen"] {
  return placeOf(allowedRoute());
}
