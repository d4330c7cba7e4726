// The window's figures, for `cargo xtask bench`. Nothing here passes or fails on a time.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";
import { launch, type Muster, program } from "../harness";
import { Driver } from "../harness/driver.ts";
import { clickTimes, painted, repaintTimes, seed } from "./page.ts";

const LAUNCHES = 11;
const CLICKS = 41;
const WARBAND = "main li[data-game] h3 button";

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

// The games in which gear moves the total.
test.each(["kharn-ages", "briskars"])("clicks in %s", async (game) => {
  const app = await open();
  await app.call("create_example", [game]);
  await app.relaunch();
  await app.click(`css=${WARBAND}`);
  await app.waitFor("css=.preview svg");
  process.stdout.write(`${game}, memory of the builder as it opens: ${megabytes(app)} MB PSS\n`);
  const panes = { recruit: "[aria-labelledby=recruit]", buy: "[aria-label='Selected fighter']" };
  for (const [action, pane] of Object.entries(panes)) {
    await app.waitFor("css=button.take", { within: pane });
    const times = await app.evaluate(clickTimes, pane, CLICKS);
    report(`${game}, ${action}, click to the page updated`, times.updated);
    report(`${game}, ${action}, click to painted total`, times.painted);
  }
  process.stdout.write(`${game}, memory of the builder after those clicks: ${megabytes(app)} MB PSS\n`);
  report(`${game}, painting the whole window alone`, await app.evaluate(repaintTimes, CLICKS));
});
