import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { program, ROOT } from "./harness";
import { SCREENSHOTS } from "./harness/files.ts";

/** A page of a real browser, the size of a small phone, and a way to open a list's export in it. */
async function phone() {
  const folder = mkdtempSync(join(tmpdir(), "muster-phone-"));
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  });
  const mishaps: string[] = [];
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || mishaps.push(request.url()));
  let count = 0;
  async function open(list: string | object, lang = "en") {
    const [file, input] = typeof list === "string" ? [list, ""] : ["-", JSON.stringify(list)];
    const args = ["--data", join(folder, "data"), "--lang", lang, "export", file, "--as", "html"];
    const path = join(folder, `${++count}.html`);
    writeFileSync(path, execFileSync(program("muster"), args, { input }));
    await page.goto(pathToFileURL(path).href);
  }
  return { page, open, mishaps };
}

test("on a phone, every game's cards fit, and a ticked box stays ticked after a reload", async () => {
  const { page, open, mishaps } = await phone();
  mkdirSync(SCREENSHOTS, { recursive: true });
  for (const game of ["briskars", "spadassin", "argad", "kharn-ages"]) {
    await open(join(ROOT, "catalog", game, "example.json"), "fr");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const clipped = () =>
      [...document.querySelectorAll("article, dd")].filter((it) => it.scrollWidth > it.clientWidth).length;
    expect(await page.evaluate(clipped)).toBe(0);
    // The last warband's ticks are not this one's.
    expect(await page.locator(":checked").count()).toBe(0);
    const box = page.locator("article").nth(1).getByRole("checkbox").first();
    await box.tap();
    await page.reload();
    expect([await box.isChecked(), await page.locator(":checked").count()]).toEqual([true, 1]);
    await page.screenshot({ path: join(SCREENSHOTS, `phone-${game}.png`) });
  }
  await page.evaluate(axe.source);
  expect(await page.evaluate("axe.run().then((all) => all.violations.map(({ id }) => id))")).toEqual([]);
  expect(await page.locator("#forgetful").isVisible()).toBe(false);

  page.once("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Nouvelle partie" }).tap();
  await page.reload();
  expect(await page.locator(":checked").count()).toBe(0);
  expect(mishaps).toEqual([]);
});

test("on a phone, one tap is the damage, and the overview follows the game", async () => {
  const { page, open, mishaps } = await phone();
  await open(join(ROOT, "catalog/kharn-ages/example.json"));
  const [first, line] = [page.locator("article").first(), page.locator("#overview a").first()];
  await first.getByRole("checkbox", { name: "Health points 4", exact: true }).tap();
  await first.locator(".actions input").last().tap();
  await first.getByText("States").tap();
  await first.getByLabel("Dazed").tap();
  await first.getByLabel("Bleeding").fill("2");
  expect(await line.textContent()).toMatch(/Health points\s4 · Action points\s0 · Dazed · Bleeding 2$/);
  await first.getByLabel("Activated").tap();
  expect(await first.locator(".actions :checked").count()).toBe(0);
  await page.screenshot({ path: join(SCREENSHOTS, "phone-states.png") });
  await page.locator("#round").tap();
  await page.reload();
  expect([
    await page.locator("#round b").textContent(),
    await page.locator(".acted :checked").count(),
  ]).toEqual(["2", 0]);
  expect(await line.textContent()).toContain("Dazed");

  await page.getByRole("link", { name: "Rules" }).tap();
  await page.getByLabel("Search the rules").fill("trample");
  expect(await page.locator(".rule:visible").allTextContents()).toEqual([expect.stringContaining("C + C")]);
  await page.screenshot({ path: join(SCREENSHOTS, "phone-aid.png") });
  expect(mishaps).toEqual([]);
});

test("on a phone, names stay text, and an unknown value can be typed in", async () => {
  const { page, open, mishaps } = await phone();
  const name = `"></script><b>Tom</b>`;
  await open({ game: "briskars", name, faction: "sundars", fighters: [{ profile: "tulipe", name }] });
  expect(await page.locator("h1, article h2").allTextContents()).toEqual([name, name]);

  const boxes = page.locator(".health").getByRole("checkbox");
  await page.locator(".health .count").fill("34");
  await boxes.first().tap();
  await page.reload();
  expect([await boxes.count(), await boxes.first().isChecked()]).toEqual([34, true]);
  await page.locator(".health .count").fill("12");
  expect(await boxes.count()).toBe(12);
  expect(mishaps).toEqual([]);
});
