import type { GameReport } from "./api";

/** Each screen, with its props. */
export type Route =
  | { screen: "library" }
  | { screen: "builder"; id: string }
  | { screen: "print"; warband?: string; campaign?: string }
  | { screen: "odds"; warband?: string; fighter?: string }
  | { screen: "compare"; warband?: string }
  | { screen: "campaigns"; id?: string; report?: GameReport; table?: string }
  | { screen: "catalog"; game?: string }
  | { screen: "table"; id?: string; campaign?: string }
  | { screen: "backups" };

class Nav {
  route = $state.raw<Route>({ screen: "library" });
  private trail: Route[] = [];

  go(route: Route): void {
    this.trail = [...this.trail.slice(-20), this.route];
    this.route = route;
  }

  back(): void {
    this.route = this.trail.pop() ?? { screen: "library" };
  }
}

export const nav = new Nav();
