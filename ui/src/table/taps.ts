// Shows a tap before its answer comes: the box that was touched, and nothing that the rules add.

import type { BattleFighter, TableGame, Tap } from "../lib/api";

const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);

function withLeft(fighter: BattleFighter, key: string, left: (was: number) => number): BattleFighter {
  const gauges = fighter.gauges.map((own) =>
    own.key === key ? { ...own, left: clamp(left(own.left), own.boxes ?? 0) } : own,
  );
  return { ...fighter, gauges };
}

export function withTap(game: TableGame, tap: Tap): TableGame {
  const { battle } = game;
  if (!battle) return game;
  const change = (who: { side: number; fighter: number }, to: (was: BattleFighter) => BattleFighter) => {
    const sides = battle.sides.map((own, side) =>
      side === who.side
        ? { ...own, fighters: own.fighters.map((one, at) => (at === who.fighter ? to(one) : one)) }
        : own,
    );
    return { ...game, battle: { ...battle, sides } };
  };
  if ("gauge" in tap)
    return change(tap.gauge, (own) => withLeft(own, tap.gauge.gauge, (left) => left + tap.gauge.by));
  if ("state" in tap) {
    const { state, by } = tap.state;
    const most = battle.states.find(({ key }) => key === state)?.most ?? 0;
    return change(tap.state, (own) => ({
      ...own,
      states: { ...own.states, [state]: clamp((own.states[state] ?? 0) + by, most) },
    }));
  }
  if (!("does" in tap) || typeof tap.does !== "object" || !("fighter" in tap.does)) return game;
  const { deed } = tap.does.fighter;
  return change(tap.does.fighter, (own) => {
    if (typeof deed !== "object") return own;
    if ("act" in deed) return { ...own, acted: deed.act };
    if ("leave" in deed) return withLeft(own, deed.leave.gauge, () => deed.leave.left);
    if ("exit" in deed) return { ...own, exit: deed.exit };
    return "test" in deed ? { ...own, tests: [] } : own;
  });
}
