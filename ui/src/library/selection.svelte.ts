import { SvelteSet } from "svelte/reactivity";
import { api, type LibraryQuery } from "../lib/api";
import { load, type Loaded } from "../lib/load.svelte";
import { any } from "../lib/news.svelte";

/** As many as one command takes. */
export const MOST_SELECTED = 1000;

/** The warbands that the player has ticked. Make it while a component is set up. */
export class Selection {
  private readonly ticked = new SvelteSet<string>();
  /** Where a Shift-click's range starts. */
  private anchor: string | undefined;
  private readonly any = $derived(this.ticked.size > 0);
  /** Every warband that the filters let through, drawn or not. */
  private readonly matching: Loaded<string[]>;

  constructor(private readonly query: () => LibraryQuery) {
    this.matching = load(() => (this.any ? api.library_ids(query()) : undefined), any("warband"));
  }

  /** What a command acts on, in the library's order: never a warband that the filters hide. */
  readonly ids = $derived.by(() => this.matching.value?.filter((id) => this.has(id)) ?? [...this.ticked]);

  has(id: string): boolean {
    return this.ticked.has(id);
  }

  /** Ticks or unticks it; given those `shown`, also all between it and the last one clicked. */
  toggle(id: string, shown?: string[]): void {
    const [from, to] = [shown?.indexOf(this.anchor ?? "") ?? -1, shown?.indexOf(id) ?? -1];
    const range = shown && from >= 0 ? shown.slice(Math.min(from, to), Math.max(from, to) + 1) : [id];
    const others = [...this.ticked].filter((own) => !range.includes(own));
    this.set(this.has(id) ? others : [...others, ...range]);
    this.anchor = id;
  }

  async all(): Promise<void> {
    this.set((await api.library_ids(this.query())).slice(0, MOST_SELECTED));
  }

  clear(): void {
    this.set([]);
    this.anchor = undefined;
  }

  private set(ids: string[]): void {
    this.ticked.clear();
    for (const id of ids) this.ticked.add(id);
  }
}
