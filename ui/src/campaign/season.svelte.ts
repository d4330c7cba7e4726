import {
  api,
  refusal,
  type CampaignAction,
  type CampaignClub,
  type CampaignPreview,
  type CampaignView,
  type GameReport,
  type ProposedReport,
  type Purchase,
  type RoundStep,
  type StorySubject,
} from "../lib/api";
import { announce, attempt, toasts } from "../lib/toasts.svelte";
import { t } from "../lib/words";
import type { Sheet } from "./report/sheet";
import { session } from "../lib/session.svelte";

export const TABS = [
  "standings",
  "rounds",
  "warband",
  "ledger",
  "charts",
  "dead",
  "entries",
  "terms",
] as const;
export type Tab = (typeof TABS)[number];

/** A report that is being written. */
export interface Reporting {
  /** The entry that it replaces. */
  correcting?: string;
  /** What the table noted during the game. */
  given?: GameReport;
  /** The two warbands of the round's table that it tells. */
  pair?: string[];
  /** The Table game that it tells. */
  table?: string;
  /** The proposed report that it replaces. */
  amends?: string;
  sheet?: Sheet;
}

export function amending({ id, report, table }: ProposedReport): Reporting {
  return { amends: id, given: report, table: table ?? undefined };
}

/** An open campaign, and the player's place in it. */
export class Season {
  view: CampaignView;
  club = $state.raw<CampaignClub>();
  tab = $state<Tab>("standings");
  warband = $state<string>();
  fighter = $state<string>();
  /** The entry that the warband is looked at after; null for today. */
  after = $state<string | null>(null);
  reporting = $state<Reporting>();
  telling = $state.raw<StorySubject>();
  projecting = $state<"rounds" | "standings">();
  /** An action that breaks a rule, and waits for the organiser's word. */
  doubt = $state.raw<{ message: string; answer: (force: boolean) => void }>();
  /** Clicks wait their turn, so that each is sent with the revision that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();

  private reloads = 0;
  private shownReload = 0;

  constructor(view: CampaignView) {
    this.view = $state.raw(view);
    const { terms, locked } = view.contest;
    if (terms.tournament && session.organises) this.tab = locked ? "rounds" : "entries";
  }

  /** Those that this campaign has, and that the caller may see. */
  get tabs(): Tab[] {
    const { terms, ties, rounds } = this.view.contest;
    const [plays, lasts] = [session.role !== "onlooker", !terms.tournament];
    const has: Record<Tab, boolean> = {
      standings: true,
      rounds: ties !== null || rounds.length > 0,
      warband: plays,
      ledger: true,
      charts: lasts,
      dead: plays && lasts,
      entries: session.organises,
      terms: plays,
    };
    return TABS.filter((tab) => has[tab]);
  }

  get joinHint(): string {
    const { contest, terms } = this.view;
    return contest.terms.tournament ? t("contest-join-hint") : t("season-join-hint", { purse: terms.purse });
  }

  /** The tables of the current round where he has yet to play. */
  get ownTables() {
    const tables = this.view.contest.rounds.at(-1)?.tables ?? [];
    return tables.filter(({ seats, result }) => !result && seats.some(({ own }) => own));
  }

  get rules() {
    return this.view.season.rules;
  }

  /** The warband that is looked at between games: the one picked, or else the player's own. */
  get shown() {
    const seen = this.view.standings.filter((own) => own.seen);
    return seen.find(({ id }) => id === this.warband) ?? seen.find(({ own }) => own) ?? seen[0];
  }

  show(warband: string, fighter?: string, after: string | null = null): void {
    [this.tab, this.warband, this.fighter, this.after] = ["warband", warband, fighter, after];
  }

  async reload(): Promise<void> {
    const [{ id }, turn] = [this.view, ++this.reloads];
    const loaded = await attempt(Promise.all([api.open_campaign(id), api.campaign_club(id)]));
    // Over a network, an older answer may come last.
    if (!loaded || turn < this.shownReload) return;
    [this.view, this.club] = loaded;
    this.shownReload = turn;
  }

  /** Records something, and rejects with its refusal. It gives undefined if the player thinks better. */
  async record(call: (force: boolean) => Promise<CampaignPreview>): Promise<CampaignPreview | undefined> {
    const send = (force: boolean) => {
      const sent = this.queue.then(() => call(force).finally(() => this.reload()));
      this.queue = sent.catch(() => undefined);
      return sent;
    };
    try {
      return await send(false);
    } catch (failure) {
      const { code, message } = refusal(failure);
      if (code !== "campaign-illegal" || !session.organises) throw failure;
      const force = await new Promise<boolean>((answer) => (this.doubt = { message, answer }));
      this.doubt = undefined;
      return force ? send(true) : undefined;
    }
  }

  /** As `record`, for an action. What was done is announced, with a way to undo it. */
  async enter(action: CampaignAction | ((force: boolean) => CampaignAction)): Promise<boolean> {
    const done = await this.record((force) =>
      api.campaign_act(
        this.view.id,
        this.view.revision,
        typeof action === "function" ? action(force) : action,
      ),
    );
    if (done) this.tell(done, action === "undo" ? "redo" : "undo");
    return done !== undefined;
  }

  /** As `enter`, for a step in a round. It names its round, so results that come meanwhile do not stop it. */
  async step(round: number, step: RoundStep): Promise<boolean> {
    const done = await this.record(() => api.campaign_act(this.view.id, null, { round: { round, step } }));
    if (done) this.tell(done);
    return done !== undefined;
  }

  /** As `enter`, for the report of a game at the Table. */
  async enterTableGame(table: string, report: GameReport): Promise<boolean> {
    const done = await this.record(() => api.table_record(table, this.view.revision, report));
    if (done) this.tell(done);
    return done !== undefined;
  }

  /** As `enter`, for a purchase whose cards get their costs with it. */
  async buy(purchase: Omit<Purchase, "force">): Promise<boolean> {
    const done = await this.record((force) =>
      api.campaign_buy(this.view.id, this.view.revision, { ...purchase, force }),
    );
    if (done) this.tell(done);
    return done !== undefined;
  }

  /** As `enter`, showing a refusal itself. */
  async act(action: Parameters<Season["enter"]>[0]): Promise<boolean> {
    return (await attempt(this.enter(action))) ?? false;
  }

  tell(done: CampaignPreview, step: "undo" | "redo" = "undo"): void {
    const { id, revision, undo } = this.view;
    const mend = session.organises ? step : { withdraw: { entry: done.entry } };
    // With this revision, so that it can never take back anything else.
    const run = async () => {
      const back = await attempt(this.record(() => api.campaign_act(id, revision, mend)));
      if (back) toasts.add(back.title, false);
    };
    announce(done.title, session.organises || undo ? { label: t(step), run } : undefined);
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen follows this cache
const seasons = new Map<string, Season>();

/** A campaign keeps its place while the player is on other screens. */
export function openSeason(view: CampaignView): Season {
  const season = seasons.get(view.id) ?? new Season(view);
  season.view = view;
  seasons.set(view.id, season);
  return season;
}
