import { api, send, type BattleAction, type Deed, type RaceMove, type TableGame, type Tap } from "../lib/api";
import { Queue } from "../lib/queue";
import { withTap } from "./taps";

/** The game on the table. Every change goes to Rust, which saves it and answers with the whole view. */
export class SavedGame {
  private answered: TableGame;
  /** Shown at once, however long the network takes. */
  private unanswered = $state.raw<Tap[]>([]);
  private queue = new Queue(() => this.reload().catch(() => undefined));
  readonly game: TableGame;
  /** Whether Muster rolls the dice of a manoeuvre. */
  rolls = $state(false);

  constructor(game: TableGame) {
    this.answered = $state.raw(game);
    this.game = $derived(this.unanswered.reduce(withTap, this.answered));
  }

  tap(tap: Tap): Promise<boolean> {
    const answer = send("table_tap", this.answered.id, tap);
    // The queue shows a refusal, once it gets to this tap.
    answer.catch(() => undefined);
    this.unanswered = [...this.unanswered, tap];
    return this.queue.send(async () => {
      const game = await answer.finally(() => (this.unanswered = this.unanswered.slice(1)));
      if (game.revision >= this.answered.revision) this.answered = game;
    });
  }

  act(action: BattleAction): Promise<boolean> {
    return this.tap({ does: action });
  }

  does(side: number, fighter: number, deed: Deed): Promise<boolean> {
    return this.act({ fighter: { side, fighter, deed } });
  }

  play(move: RaceMove | (() => RaceMove)): Promise<boolean> {
    return this.send(({ id, revision }) =>
      api.table_move(id, revision, typeof move === "function" ? move() : move),
    );
  }

  undo(): Promise<boolean> {
    return this.send(({ id, revision }) => api.table_undo(id, revision));
  }

  redo(): Promise<boolean> {
    return this.send(({ id, revision }) => api.table_redo(id, revision));
  }

  /** Rejects if the game is gone. */
  async reload(): Promise<void> {
    let failure: Error | undefined;
    await this.queue.send(() =>
      api.table_game(this.answered.id).then(
        (game) => (this.answered = game),
        (error: Error) => (failure = error),
      ),
    );
    if (failure) throw failure;
  }

  private send(call: (game: TableGame) => Promise<TableGame>): Promise<boolean> {
    return this.queue.send(async () => (this.answered = await call(this.answered)));
  }
}
