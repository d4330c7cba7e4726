import { api } from "../lib/api";
import { load } from "../lib/load.svelte";
import { any } from "../lib/news.svelte";
import { session } from "../lib/session.svelte";

/** How many applicants and typed cards wait for this organiser. Call it while a component is set up. */
export function waitingAtClub(): () => number {
  const club = load(() => (session.organises ? api.club() : undefined), any("club"));
  return () => (club.value ? club.value.applicants.length + club.value.cards.length : 0);
}
