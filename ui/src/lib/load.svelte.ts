import { refusal } from "./api";
import { onChange, type Follows } from "./news.svelte";

export interface Loaded<T> {
  /** The last answer: it stays while the next is on its way. A screen may set it. */
  value: T | undefined;
  readonly error: string | undefined;
  readonly loading: boolean;
  reload(): void;
}

/**
 * Keeps a call's answer up to date. It is made again when the state that it reads changes, when the
 * language or the cards do, and at a change that it `follows`. Call it while a component is set up.
 */
export function load<T>(call: () => Promise<T> | undefined, follows?: Follows): Loaded<T> {
  let value = $state.raw<T>();
  let error = $state<string>();
  let loading = $state(true);
  let round = $state(0);

  // News that comes during a call waits for its answer, so that a busy club never builds a backlog.
  let outdated = false;
  onChange(follows, () => (loading ? (outdated = true) : round++));

  $effect(() => {
    void round;
    let latest = true;
    const show = (answer: T | undefined, refused?: string) => {
      if (!latest) return;
      [value, error, loading] = [answer, refused, false];
      if (outdated) round++;
    };
    [loading, outdated] = [true, false];
    Promise.resolve(call()).then(show, (failure: unknown) => show(undefined, refusal(failure).message));
    return () => (latest = false);
  });

  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    reload: () => void round++,
  };
}
