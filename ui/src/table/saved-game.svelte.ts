import { api, type BattleAction, type Deed, type RaceMove, type TableGame } from "../lib/api";
import { Queue } from "../lib/queue";

/** The game on the table. Every change goes to Rust, which saves it and answers with the whole view. */
export class SavedGame {
  game: TableGame;
  private queue = new Queue(() => this.reload());

  constructor(game: TableGame) {
    this.game = $state.raw(game);
  }

  act(action: BattleAction): Promise<boolean> {
    return this.send(({ id, revision }) => api.table_act(id, revision, action));
  }

  /** A function gives a deed that counts from where earlier taps have left the fighter. */
  does(side: number, fighter: number, deed: Deed | (() => Deed)): Promise<boolean> {
    return this.send(({ id, revision }) =>
      api.table_act(id, revision, {
        fighter: { side, fighter, deed: typeof deed === "function" ? deed() : deed },
      }),
    );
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

  reload(): Promise<boolean> {
    return this.send(({ id }) => api.table_game(id));
  }

  private send(call: (game: TableGame) => Promise<TableGame>): Promise<boolean> {
    return this.queue.send(async () => (this.game = await call(this.game)));
  }
}

export function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
