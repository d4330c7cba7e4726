// The window's figures, for `cargo xtask bench`. Nothing here passes or fails on a time.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";
import { launch, type Muster, program } from "../harness";
import { Driver } from "../harness/driver.ts";
import { phones, serve } from "../harness/phones.ts";
import { clickTimes, painted, seed } from "./page.ts";

const LAUNCHES = 11;
const CLICKS = 41;
/** Long enough for the page to be at rest, and to keep under the server's limit on calls. */
const PAUSE_MS = 120;
const PANES = { recruit: "[aria-labelledby=recruit]", buy: "[aria-label='Selected fighter']" };
const WARBAND = "main li[data-game] h3 button";
const FOLLOWERS = [
  "arbaletrier-1",
  "arbaletrier-1",
  "tambour-2",
  "porte-banniere-2",
  "berserker-2",
  "forgeronne-2",
  "lieutenant-2",
];
/** Five Spearheads of eight. */
const OST = {
  game: "kharn-ages",
  faction: "kherops",
  spearheads: [true, false, false, false, false].map((warlord) => ({
    fighters: [
      { profile: "capitaine-2", leader: true, warlord },
      ...FOLLOWERS.map((profile) => ({ profile })),
    ],
  })),
};

/** As a player gets it. Under a driver the program keeps compositing on, even with no graphics card. */
function open(): Promise<Muster> {
  const WEBKIT_DISABLE_COMPOSITING_MODE = existsSync("/dev/dri") ? "0" : "1";
  return launch({ before: (app) => Object.assign(app.desktop.env, { WEBKIT_DISABLE_COMPOSITING_MODE }) });
}

function report(what: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.toFixed(0);
  process.stdout.write(`${what}: ${at(0.5)} ms median (least ${at(0)}, most ${at(1)})\n`);
}

/** From asking the driver to start the program until the library is painted, the driver's delays included. */
async function launches(app: Muster): Promise<number[]> {
  await app.quit();
  const times = [];
  for (let run = 0; run < LAUNCHES; run++) {
    const driver = await Driver.start(app.desktop, program("muster-desktop"), ["--data", app.data], {});
    times.push((await driver.execute<number>(String(painted), WARBAND)) - driver.launched);
    await driver.service.stop();
  }
  await app.relaunch();
  return times;
}

/** The proportional set size of the program and of WebKit's processes, without the driver's. */
function megabytes({ driver }: Muster): number {
  const sizes = readdirSync("/proc").map((pid) => {
    try {
      const [, name, group] = /\((.*)\) \S \d+ (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
      if (Number(group) !== driver.service.group || name === "sh" || name === "WebKitWebDriver") return 0;
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]);
    } catch {
      return 0;
    }
  });
  return Math.round((sizes.reduce((sum, size) => sum + size) * 1024) / 1e6);
}

test("launch", async () => {
  const app = await open();
  let saved = 0;
  for (const wanted of [4, 500, 5000]) {
    for (; saved < wanted; saved += 4) await app.evaluate(seed);
    report(`launch to usable, ${wanted} warbands`, await launches(app));
    await app.waitFor(`css=${WARBAND}`);
    process.stdout.write(`memory of the library, ${wanted} warbands: ${megabytes(app)} MB PSS\n`);
  }
});

function reportClicks(
  what: string,
  { bare, total, saved, offers }: Awaited<ReturnType<typeof clickTimes>>,
): void {
  const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
  report(`${what}, a bare repaint`, bare);
  report(`${what}, total painted, × ${(median(total) / median(bare)).toFixed(2)}`, total);
  report(`${what}, saved list painted`, saved);
  report(`${what}, offers painted`, offers);
}

async function builder(game: string): Promise<Muster> {
  const app = await open();
  if (game === "ost") await app.call("import_list", [{ name: "ost", base64: btoa(JSON.stringify(OST)) }, {}]);
  else await app.call("create_example", [game]);
  await app.relaunch();
  await app.click(`css=${WARBAND}`);
  await app.waitFor("css=.preview svg");
  return app;
}

// The games in which gear moves the total.
test.each(["kharn-ages", "briskars", "ost"])("clicks in %s", async (game) => {
  const app = await builder(game);
  for (const [action, pane] of Object.entries(PANES))
    reportClicks(`window, ${game}, ${action}`, await app.evaluate(clickTimes, pane, CLICKS, PAUSE_MS));
  const elements = await app.evaluate(() => document.querySelectorAll("body *:not(svg *)").length);
  process.stdout.write(`${game}, elements on the page, a drawing counted as one: ${elements}\n`);
});

test.each(["Khârn-Âges", "Briskars"])("clicks through the server in %s", async (game) => {
  const club = await serve();
  const player = await (await phones())(club.invite("Tom"));
  await player.page.setViewportSize({ width: 1280, height: 800 });
  await player.tap("Warbands", `See an example for ${game}`);
  await player.waitFor("css=.preview svg");
  for (const [action, pane] of Object.entries(PANES)) {
    const call = `(${String(clickTimes)})(${JSON.stringify(pane)}, ${CLICKS}, ${PAUSE_MS})`;
    reportClicks(`Chromium, ${game}, ${action}`, await player.page.evaluate(call));
  }
});

test("memory over 1,000 edits", async () => {
  const app = await builder("kharn-ages");
  const sizes = [megabytes(app)];
  for (let edits = 0; edits < 1000; edits += 100) {
    for (const pane of Object.values(PANES)) await app.evaluate(clickTimes, pane, 25, 10);
    sizes.push(megabytes(app));
  }
  process.stdout.write(`memory of the builder, every 100 edits: ${sizes.join(", ")} MB PSS\n`);
});
