import { refusal } from "./api";
import { session } from "./session.svelte";

export interface Loaded<T> {
  /** The last answer: it stays while the next is on its way. A screen may set it. */
  value: T | undefined;
  readonly error: string | undefined;
  readonly loading: boolean;
  reload(): void;
}

/**
 * Keeps a call's answer up to date. It is made again when the state that it reads changes, when the
 * language does, and when the other program writes. Call it while a component is set up.
 */
export function load<T>(call: () => Promise<T> | undefined): Loaded<T> {
  let value = $state.raw<T>();
  let error = $state<string>();
  let loading = $state(true);
  let round = $state(0);

  $effect(() => {
    void [session.stamp, round];
    let latest = true;
    const settle = (answer: T | undefined, refused?: string) => {
      if (latest) [value, error, loading] = [answer, refused, false];
    };
    loading = true;
    Promise.resolve(call()).then(settle, (failure: unknown) => settle(undefined, refusal(failure).message));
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
