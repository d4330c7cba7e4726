import {
  api,
  type OddsQuestion,
  type OddsRole,
  type OddsRoll,
  type OddsSource,
  type OddsValue,
  type OddsView,
} from "../lib/api";
import { load, type Loaded } from "../lib/load.svelte";
import { session } from "../lib/session.svelte";
import { announce, attempt } from "../lib/toasts.svelte";
import { t } from "../lib/words";

const OTHER = { fighter: "target", target: "fighter" } as const;

/** One side's picks: a warband or the catalogue, and a fighter of it. */
class Corner {
  warband = $state<string | null>(null);
  wanted = $state<string>();
  source: Loaded<OddsSource>;

  constructor(
    game: () => string,
    /** Who stands here until the player picks. */
    private usual: number,
  ) {
    this.source = load(() => api.odds_source(game(), this.warband));
  }

  get fighter(): string | undefined {
    const ids = (this.source.value?.groups ?? []).flatMap((group) => group.fighters.map(({ id }) => id));
    return ids.find((id) => id === this.wanted) ?? ids[this.usual] ?? ids[0];
  }
}

/** The question on the odds screen, and its answer. Make it while a component is set up. */
export class Duel {
  private chosen = $state(session.games[0]?.id ?? "");
  private wanted = $state<OddsRoll>();
  corners = { fighter: new Corner(() => this.chosen, 0), target: new Corner(() => this.chosen, 1) };
  /** What the player has entered, by key. */
  given = $state.raw<Record<string, string>>({});
  /** The last answer: its fields stay on screen while one of them is refused. */
  view = $state.raw<OddsView>();
  private answer = load(() => (this.question ? api.work_out_odds(this.question) : undefined));
  library = load(() => api.library({ text: "", game: this.game, deleted: false, most: 200 }));

  constructor(warband: string | undefined, fighter: string | undefined) {
    this.corners.fighter.warband = this.corners.target.warband = warband ?? null;
    this.corners.fighter.wanted = fighter;
    $effect(() => {
      if (this.settled && !this.question) this.view = undefined;
      else if (this.answer.value) this.view = this.answer.value;
    });
    // A warband brings its game, which the catalogue on the other side must follow.
    $effect(() => {
      const { value, loading } = this.corners.fighter.source;
      if (value?.warband && !loading && value.warband === this.corners.fighter.warband)
        this.chosen = value.game;
    });
  }

  get game(): string {
    return this.chosen;
  }

  get rolls(): OddsRoll[] {
    return this.corners.fighter.source.value?.rolls ?? [];
  }

  get roll(): OddsRoll {
    return this.rolls.find((roll) => roll === this.wanted) ?? "melee";
  }

  get error(): string | undefined {
    return this.corners.fighter.source.error ?? this.corners.target.source.error ?? this.answer.error;
  }

  /** Whether both sides show what was last picked. */
  get settled(): boolean {
    return Object.values(this.corners).every(
      ({ source: { value }, warband }) => value?.game === this.chosen && value.warband === warband,
    );
  }

  private get question(): OddsQuestion | undefined {
    const { fighter, target } = this.corners;
    if (!this.settled || !fighter.fighter || !target.fighter) return undefined;
    return {
      game: this.game,
      roll: this.roll,
      fighter: { warband: fighter.warband, fighter: fighter.fighter },
      target: { warband: target.warband, fighter: target.fighter },
      given: this.given,
    };
  }

  play(game: string): void {
    this.chosen = game;
    for (const role of ["fighter", "target"] as const) this.pick(role, null, undefined);
  }

  pick(role: OddsRole, warband: string | null, fighter: string | undefined): void {
    Object.assign(this.corners[role], { warband, wanted: fighter });
    this.forget((key) => key.startsWith(`${role}.`));
  }

  /** The cards' figures hold for any roll; circumstances do not. */
  ask(roll: OddsRoll): void {
    this.wanted = roll;
    this.forgetCircumstances();
  }

  swap(): void {
    const { fighter, target } = this.corners;
    const [first, second] = [fighter, target].map((own) => ({ warband: own.warband, wanted: own.fighter }));
    Object.assign(fighter, second);
    Object.assign(target, first);
    this.forgetCircumstances();
    const turned = (key: string) => key.replace(/^(fighter|target)/, (role) => OTHER[role as OddsRole]);
    this.given = Object.fromEntries(Object.entries(this.given).map(([key, text]) => [turned(key), text]));
  }

  enter(value: OddsValue, text: string): void {
    // Another weapon may bar what was chosen with the last.
    if (value.key.endsWith(".weapon"))
      this.forgetValues((own) => own.input.type === "choice" && own.of === value.of);
    this.given = { ...this.given, [value.key]: text };
  }

  /** Writes the figures entered on the cards that lacked them. */
  async keep(): Promise<void> {
    const kept = this.question && (await attempt(api.keep_odds_figures(this.question)));
    if (!kept) return;
    announce(t("chances-kept", { count: kept.length }));
    this.forget((key) => kept.includes(key));
  }

  private forgetCircumstances(): void {
    this.forgetValues((value) => !value.figure);
  }

  private forgetValues(unwanted: (value: OddsValue) => boolean): void {
    this.forget((key) => (this.view?.values ?? []).some((value) => value.key === key && unwanted(value)));
  }

  private forget(unwanted: (key: string) => boolean): void {
    this.given = Object.fromEntries(Object.entries(this.given).filter(([key]) => !unwanted(key)));
  }
}
