import { addressOf, routeOf, type Route } from "./address";

export type { Route };

/** How many of Muster's own addresses lie behind this one. */
const depth = () => Number(history.state ?? 0);

class Nav {
  /** The screen is made anew for each. */
  route = $state.raw(routeOf(location.hash));

  constructor() {
    addEventListener("popstate", () => (this.route = routeOf(location.hash)));
  }

  go(route: Route): void {
    this.note(route);
    this.route = route;
  }

  /** Gives an address to where the player has got to within the screen. */
  note(route: Route, replace = false): void {
    const address = addressOf(route);
    if (replace) history.replaceState(depth(), "", address);
    else if (address !== location.hash) history.pushState(depth() + 1, "", address);
  }

  back(): void {
    if (depth() > 0) history.back();
    else this.go({ screen: "library" });
  }
}

export const nav = new Nav();
