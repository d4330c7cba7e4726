// What was written, here or elsewhere, so that each part of a screen reloads only what it shows.

import type { Changed, PageNews } from "./api";

/** `own` is true for a change that this very page made. */
export type Follows = (change: Changed, own: boolean) => boolean;

let listeners: ((news: PageNews) => void)[] = [];

export function spread(news: PageNews): void {
  for (const listener of listeners) listener(news);
}

/** Calls `reload` at such a change. Cards give every price and name, so theirs concern everyone. */
export function onChange(follows: Follows | undefined, reload: () => unknown): void {
  const listener = ({ changes, own }: PageNews) => {
    const concerns = (change: Changed) =>
      change.topic === "everything" || change.topic === "cards" || follows?.(change, own);
    if (changes.some(concerns)) reload();
  };
  $effect(() => {
    listeners = [...listeners, listener];
    return () => (listeners = listeners.filter((other) => other !== listener));
  });
}

/** Any change of these topics. */
export function any(...topics: Changed["topic"][]): Follows {
  return (change) => topics.includes(change.topic);
}

/** Others' changes to one thing. The page's own come back as the answers to its calls. */
export function elsewhere(topic: Changed["topic"], id: () => string | undefined): Follows {
  return (change, own) => !own && change.topic === topic && "id" in change && change.id === id();
}

/** For changes that come with every tap in the room: `reload` follows them twice a second at most. */
export function seldom(follows: Follows, reload: () => void): Follows {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (change, own) => {
    if (!follows(change, own)) return false;
    if (!own)
      timer ??= setTimeout(() => {
        timer = undefined;
        reload();
      }, 500);
    return own;
  };
}
