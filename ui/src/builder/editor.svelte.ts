import { api, type BuilderView, type CardRef, type Edit, type FighterView, type Setting } from "../lib/api";
import { Queue } from "../lib/queue";
import { reuse } from "../lib/reuse";

const PAUSE_MS = 900;

/** The warband in the builder. Every change goes to Rust, which answers with the whole view. */
export class Editor {
  view: BuilderView;
  /** The one that a phone shows. */
  pane: "recruit" | "crew" | "fighter";
  /** The card whose values are being typed in, and the field to start at. */
  entering = $state.raw<{ card: CardRef; field?: string }>();
  /** The text last saved: more letters in the same field join its step, until the player pauses. */
  private typed?: { field: string; revision: number; at: number };
  private queue = new Queue(() => this.reload());

  constructor(view: BuilderView) {
    this.view = $state.raw(view);
    this.pane = $state(view.fighters.length ? "crew" : "recruit");
  }

  get fighter(): FighterView | undefined {
    return this.view.selected ? this.view.fighters[this.view.selected.position] : undefined;
  }

  /** What is left to spend; null without a budget. */
  get room(): number | null {
    return this.view.budget === null ? null : this.view.budget - this.view.total;
  }

  /** Gives whether it was done; a refusal is shown. */
  edit(edit: Edit): Promise<boolean> {
    return this.send(async (view, selected) => {
      const open = this.entering;
      const next = await api.edit_warband(view.id, view.revision, edit, selected);
      // A recruit's card takes the place of the form, as when he is selected.
      const now = next.selected && next.fighters[next.selected.position]?.id;
      if (now !== selected && this.entering === open) this.entering = undefined;
      return next;
    });
  }

  /** As `edit`, for a text that is saved at every letter. */
  type(field: string, edit: Edit): Promise<boolean> {
    return this.send(async ({ id, revision, can_redo }, selected) => {
      const last = this.typed;
      const joins =
        last?.field === field && last.revision === revision && !can_redo && Date.now() - last.at < PAUSE_MS;
      const next = await (joins ? api.amend_warband : api.edit_warband)(id, revision, edit, selected);
      if (next.revision !== revision) this.typed = { field, revision: next.revision, at: Date.now() };
      return next;
    });
  }

  set(fighter: string, setting: Setting): Promise<boolean> {
    return this.edit({ set: { fighter, setting } });
  }

  undo(): Promise<boolean> {
    return this.send((view, selected) => api.undo_warband(view.id, view.revision, selected));
  }

  redo(): Promise<boolean> {
    return this.send((view, selected) => api.redo_warband(view.id, view.revision, selected));
  }

  acceptPrices(): Promise<boolean> {
    return this.send((view, selected) => api.accept_prices(view.id, selected));
  }

  /** Closes the form of a card, which keeps what was typed in it. */
  select(fighter: string): Promise<boolean> {
    this.entering = undefined;
    return this.send((view) => api.open_warband(view.id, fighter).finally(() => (this.pane = "fighter")));
  }

  reload(): Promise<boolean> {
    return this.send((view, selected) => api.open_warband(view.id, selected));
  }

  private send(call: (view: BuilderView, selected: string | null) => Promise<BuilderView>): Promise<boolean> {
    return this.queue.send(async () => {
      const next = await call(this.view, this.fighter?.id ?? null);
      // A new view even if nothing in it changed, for those who load more about it.
      this.view = { ...reuse(this.view, next) };
    });
  }
}
