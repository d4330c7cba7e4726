// Every screen has an address, so that Back and reload work.

/** Each screen, with its props. */
export type Route =
  // `tags` are parted by commas.
  | { screen: "library"; tags?: string; player?: string }
  | { screen: "builder"; id: string }
  | { screen: "print"; warband?: string; campaign?: string }
  | { screen: "odds"; warband?: string; fighter?: string }
  | { screen: "compare"; warband?: string }
  // `report` is "new", or the entry that it corrects; `table` is the game whose report is open.
  | {
      screen: "campaigns";
      id?: string;
      tab?: string;
      warband?: string;
      report?: string;
      table?: string;
      amends?: string;
    }
  | { screen: "catalog"; game?: string }
  | { screen: "table"; id?: string; campaign?: string }
  | { screen: "club" }
  | { screen: "backups" };

const SCREENS: Route["screen"][] = [
  "library",
  "builder",
  "print",
  "odds",
  "compare",
  "campaigns",
  "catalog",
  "table",
  "club",
  "backups",
];

/** `#/campaigns?id=…&tab=ledger` */
export function addressOf({ screen, ...props }: Route): string {
  const given = Object.entries<string | undefined>(props).flatMap(([key, value]) =>
    value ? [[key, value]] : [],
  );
  const query = new URLSearchParams(given).toString();
  return `#/${screen}${query && `?${query}`}`;
}

/** An address that names no screen leads to the library. */
export function routeOf(address: string): Route {
  const [name, query] = address.replace(/^#\/?/, "").split("?");
  const props = Object.fromEntries(new URLSearchParams(query));
  const screen = SCREENS.find((own) => own === name && (own !== "builder" || props.id));
  return screen ? ({ ...props, screen } as Route) : { screen: "library" };
}
