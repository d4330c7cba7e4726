import type { Draft } from "../builder/draft.svelte";
import { api, type Shelf } from "../lib/api";
import { load, type Loaded } from "../lib/load.svelte";

/** The collection beside this list. It follows every edit. */
export function shelfOf(draft: () => Draft): Loaded<Shelf> {
  const id = $derived(draft().view.id);
  const revision = $derived(draft().view.revision);
  return load(() => {
    void revision;
    return api.shelf(id);
  });
}
