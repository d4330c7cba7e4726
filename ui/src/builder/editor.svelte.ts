import {
  api,
  type BuilderStep,
  type BuilderView,
  type CardRef,
  type Edit,
  type FighterView,
  type ListUpdate,
  type OfferView,
  type RecruitsJoin,
  type SectionUpdate,
  type SectionView,
  type Setting,
} from "../lib/api";
import { Queue } from "../lib/queue";
import { reuse } from "../lib/reuse";
import { attempt } from "../lib/toasts.svelte";
import { Held } from "./held";

const PAUSE_MS = 900;
/** A page out of sight paints no frame. */
const MOST_FRAME_MS = 100;

/** A purchase that shows already, and is not yet saved. */
export interface Unsaved {
  label: string;
  price: number;
  /** Who gets it; absent for a recruit. */
  fighter?: string;
}

interface Offers {
  recruits: SectionView[];
  choices: SectionView[];
  options: SectionView[];
  /** Whose `options` they are. */
  fighter?: string;
  /** Where the `recruits` would go. */
  joins?: Joins;
}

/** A Spearhead's place in the Ost, or the reserve. */
export type Joins = number | "reserve";

const selectedIn = ({ selected, fighters }: BuilderView) =>
  selected ? fighters[selected.position] : undefined;

const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, MOST_FRAME_MS);
  });

/**
 * The warband in the builder. A click shows in three steps: its price at once, the list when Rust
 * has saved it, and then the offers.
 */
export class Editor {
  private fighters = new Held<FighterView>();
  view: BuilderView;
  offers = $state.raw<Offers>({ recruits: [], choices: [], options: [] });
  unsaved = $state.raw<Unsaved[]>([]);
  /** Steps and offers still on their way. */
  awaited = $state(0);
  /** Goes up once a step's offers are painted: the card's drawing waits for it. */
  rested = $state(0);
  /** The one that a phone shows. */
  pane: "recruit" | "crew" | "fighter";
  /** The fighter's tab. It stays open from one fighter to the next, if he has it too. */
  tab = $state("");
  /** The card whose values are being typed in, and the field to start at. */
  entering = $state.raw<{ card: CardRef; field?: string }>();
  private aimed = $state<Joins>(0);
  /** The text last saved: more letters in the same field join its step, until the player pauses. */
  private typed?: { field: string; revision: number; at: number };
  private queue = new Queue(() => this.reload());
  private offered = new Held<OfferView>();
  private asking = false;
  /** The last step that Rust has answered: whom it selects, and when the page has taken it in. */
  private answered: { fighter?: string; landed?: Promise<unknown> };
  /** A step was taken since the offers were last asked for. */
  private outdated = false;
  /** The fighter just hired, until his offers come; then the tab that they opened. */
  private recruit?: string;
  private opened?: string;

  static async open(id: string): Promise<Editor> {
    const editor = new Editor(await api.builder_step(id, 0, "look", null, []));
    await editor.followWithOffers();
    return editor;
  }

  private constructor(update: ListUpdate) {
    const view = this.whole(update);
    this.view = $state.raw(view);
    this.answered = { fighter: selectedIn(view)?.id };
    this.aimed = selectedIn(view)?.spearhead ?? 0;
    this.pane = $state(view.fighters.length ? "crew" : "recruit");
  }

  get fighter(): FighterView | undefined {
    return selectedIn(this.view);
  }

  get joins(): Joins {
    const { aimed, view } = this;
    return (aimed === "reserve" ? view.reserve : view.ost?.spearheads[aimed]) ? aimed : 0;
  }

  /** Whether the recruits on show are still for the last Spearhead that was aimed at. */
  get misaimed(): boolean {
    return this.offers.joins !== this.aimed;
  }

  /** Says where the next recruits go. */
  aim(joins: Joins): void {
    this.aimed = joins;
    void attempt(this.followWithOffers());
  }

  get total(): number {
    return this.unsaved.reduce((sum, { price }) => sum + price, this.view.total);
  }

  /** What is left to spend; null without a budget. */
  get room(): number | null {
    return this.view.budget === null ? null : this.view.budget - this.view.total;
  }

  /** Gives whether it was done; a refusal is shown. The `offer` that it comes from shows at once. */
  edit(edit: Edit, offer?: OfferView): Promise<boolean> {
    const fighter = "recruit" in edit ? undefined : (this.fighter?.id ?? "");
    // What goes to the reserve, as an Order may, does not move the total.
    const apart = "reserve" in edit || "ost" in edit;
    const unsaved =
      offer?.price === undefined || apart ? undefined : { label: offer.label, price: offer.price, fighter };
    return this.send(async (step) => {
      const [open, before] = [this.entering, this.fighter?.id];
      await step({ edit });
      if (this.fighter?.id === before) return;
      if ("recruit" in edit) this.recruit = this.fighter?.id;
      // A recruit's card takes the place of the form, as when he is selected.
      if (this.entering === open) this.entering = undefined;
    }, unsaved);
  }

  /** As `edit`, for a text that is saved at every letter. */
  type(field: string, edit: Edit): Promise<boolean> {
    return this.send(async (step) => {
      const [last, { revision, can_redo }] = [this.typed, this.view];
      const joins =
        last?.field === field && last.revision === revision && !can_redo && Date.now() - last.at < PAUSE_MS;
      await step(joins ? { amend: edit } : { edit });
      if (this.view.revision !== revision)
        this.typed = { field, revision: this.view.revision, at: Date.now() };
    });
  }

  set(fighter: string, setting: Setting): Promise<boolean> {
    return this.edit({ set: { fighter, setting } });
  }

  undo(): Promise<boolean> {
    return this.send((step) => step("undo"));
  }

  redo(): Promise<boolean> {
    return this.send((step) => step("redo"));
  }

  acceptPrices(): Promise<boolean> {
    return this.send((step) => step("accept_prices"));
  }

  /** Closes the form of a card, which keeps what was typed in it. */
  select(fighter: string): Promise<boolean> {
    this.entering = undefined;
    this.aimed = this.view.fighters.find(({ id }) => id === fighter)?.spearhead ?? 0;
    return this.send((step) => step("look", fighter).finally(() => (this.pane = "fighter")));
  }

  reload(): Promise<boolean> {
    return this.send((step) => step("look"));
  }

  private send(
    work: (step: (step: BuilderStep, select?: string) => Promise<void>) => Promise<void>,
    unsaved?: Unsaved,
  ): Promise<boolean> {
    if (unsaved) this.unsaved = [...this.unsaved, unsaved];
    // The frame with the new total must not wait for the rest to be laid out.
    const shown = unsaved && painted();
    const step = async (step: BuilderStep, select = this.fighter?.id) => {
      try {
        const { id, revision } = this.view;
        const update = await api.builder_step(id, revision, step, select ?? null, this.fighters.digests);
        const view = this.whole(update);
        // Rust works the offers out while the page paints.
        this.answered = { fighter: selectedIn(view)?.id, landed };
        void attempt(this.followWithOffers());
        await shown;
        // A new view even if nothing in it changed, for those who load more about it.
        this.view = { ...reuse(this.view, view) };
      } finally {
        if (unsaved) this.unsaved = this.unsaved.filter((other) => other !== unsaved);
      }
    };
    this.awaited++;
    const landed: Promise<boolean> = this.queue.send(() => work(step)).finally(() => this.awaited--);
    return landed;
  }

  private whole({ view, fighters }: ListUpdate): BuilderView {
    return { ...view, fighters: this.fighters.update((whole) => whole(fighters)) };
  }

  /** One call at a time, and one more for all the steps taken meanwhile. */
  private async followWithOffers(): Promise<void> {
    this.outdated = true;
    if (this.asking) return;
    this.asking = true;
    this.awaited++;
    try {
      while (this.outdated) await this.askForOffers();
    } finally {
      this.asking = false;
      this.awaited--;
      void painted().then(() => this.rested++);
    }
  }

  private async askForOffers(): Promise<void> {
    this.outdated = false;
    const { fighter, landed } = this.answered;
    const joins = this.aimed;
    const asked: RecruitsJoin = joins === "reserve" ? joins : { spearhead: joins };
    const update = await api.builder_offers(this.view.id, fighter ?? null, this.offered.digests, asked);
    await landed;
    this.offers = this.offered.update((whole) => {
      const sections = (name: "recruits" | "choices" | "options") =>
        update[name].map(({ section, offers }: SectionUpdate) => ({ ...section, offers: whole(offers) }));
      return {
        fighter,
        joins,
        recruits: sections("recruits"),
        choices: sections("choices"),
        options: sections("options"),
      };
    });
    if (fighter === undefined || fighter !== this.recruit) return;
    if (update.opens !== null || this.tab === this.opened) this.tab = update.opens ?? "";
    [this.recruit, this.opened] = [undefined, update.opens ?? undefined];
  }
}
