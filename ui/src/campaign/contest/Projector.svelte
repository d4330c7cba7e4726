<!-- @component The round or the standings on the whole screen, to be read across a room. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Chips from "../../lib/Chips.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import type { Season } from "../season.svelte";
  import Clock from "./Clock.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const round = $derived(view.contest.rounds.at(-1));
  const called = ({ name, player }: { name: string; player: string }) => player || name;
  /** A number, two texts and a figure. */
  const lines = $derived.by((): string[][] => {
    if (season.projecting === "standings" || !round)
      return view.standings.map((own) => [
        `${own.rank}`,
        called(own),
        own.player && own.name,
        `${own.tally?.points ?? own.won}`,
      ]);
    const tables = round.tables.map(({ number, seats, result }) => [
      `${number}`,
      ...seats.map((seat, at) => (at ? `${t("contest-against").toLowerCase()} ` : "") + called(seat)),
      result ? "✓" : "",
    ]);
    return round.bye ? [...tables, ["–", called(round.bye), t("contest-has-bye"), ""]] : tables;
  });
  const columns = $derived(Math.ceil(Math.sqrt(lines.length / 12)) || 1);
  const rows = $derived(Math.ceil(lines.length / columns));

  function show(dialog: HTMLDialogElement) {
    dialog.showModal();
    // Refused, it still fills the window.
    dialog.firstElementChild?.requestFullscreen?.().catch(() => undefined);
  }
</script>

<dialog aria-label={t("contest-project")} {@attach show} onclose={() => (season.projecting = undefined)}>
  <div
    class="screen"
    onfullscreenchange={() => document.fullscreenElement || (season.projecting = undefined)}
  >
    <header class="row">
      <h2 class="grow clip">
        {view.name}{#if round}<span class="muted">
            &nbsp;· {t("contest-round-number", { round: round.number })}
          </span>{/if}
      </h2>
      {#if round?.ends && round.tables.some(({ result }) => !result)}<Clock ends={round.ends} />{/if}
    </header>
    <ol class="plain" style:--rows={rows} style:--columns={columns}>
      {#each lines as [number, one, other, figure], at (at)}
        <li>
          <b class="serif place">{number}</b><b class="clip">{one}</b><span class="clip">{other}</span><b
            class="serif"
          >
            {figure}
          </b>
        </li>
      {/each}
    </ol>
    <footer class="row">
      <p class="grow clip serif">{round?.scenario_name}</p>
      {#if round}<Chips
          bare
          label={t("contest-project")}
          options={(["rounds", "standings"] as const).map((id) => ({
            id,
            label: t(id === "rounds" ? "story-of-pairings" : "season-tab-standings"),
          }))}
          bind:value={season.projecting}
        />{/if}
      <IconButton icon={X} label={t("close")} onclick={() => (season.projecting = undefined)} />
    </footer>
  </div>
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 0;
    border: 0;
  }
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1.5vh;
    height: 100%;
    padding: 2.5vh 3vw 1.5vh;
    background: var(--paper);
    color: var(--ink);
  }
  header,
  h2 {
    font-size: 5.5vh;
  }
  h2,
  .place {
    color: var(--accent);
  }
  ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 13vh)) / repeat(var(--columns), minmax(0, 1fr));
    column-gap: 3vw;
    font-size: min(44vh / var(--rows), 4vw / var(--columns), 6.5vh);
  }
  li {
    display: grid;
    grid-template-columns: 1.8em repeat(2, minmax(0, 1fr)) 1.8em;
    align-items: center;
    gap: 0.5em;
    border-bottom: 1px solid var(--line);
  }
  li > :last-child {
    text-align: right;
  }
  footer p {
    font-size: 3.5vh;
  }
</style>
