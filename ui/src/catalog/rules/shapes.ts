// Values for the shapes that the vocabulary's schema gives.

import type { JsonValue, RuleChoice, RuleShape, RuleVocabulary } from "../../lib/api";

export type Lists = RuleVocabulary["lists"];
export type Table = Record<string, JsonValue>;

/** What a pick offers. A list by kind follows the `kind` key of its table: items, if it has none. */
export function choices(shape: RuleShape & { type: "pick" }, lists: Lists, table: Table): RuleChoice[] {
  const kind = typeof table.kind === "string" ? table.kind : "item";
  return lists[shape.by_kind ? `${shape.from}-${kind}` : shape.from] ?? [];
}

/** The value that a shape starts with, which the rules can already read. */
export function initial(shape: RuleShape, lists: Lists, around: Table = {}): JsonValue {
  switch (shape.type) {
    case "table": {
      const table: Table = {};
      for (const key of shape.keys.filter(({ always }) => always))
        table[key.key] = initial(key.shape, lists, table);
      return table;
    }
    case "one_of":
      return Object.fromEntries(shape.keys.slice(0, 1).map((key) => [key.key, initial(key.shape, lists)]));
    case "list":
      return [initial(shape.of, lists)];
    case "pick":
      return shape.many ? [] : (choices(shape, lists, around)[0]?.value ?? "");
    case "number":
      return 1;
    case "flag":
      return true;
    case "text":
      return "";
    case "stats":
      return {};
  }
}

export function without(table: Table, key: string): Table {
  return Object.fromEntries(Object.entries(table).filter(([own]) => own !== key));
}
