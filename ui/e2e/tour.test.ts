import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

const GAMES = ["argad", "spadassin", "briskars", "kharn-ages"];
const LOCALES = new URL("../../locales/en/", import.meta.url);
const KEYS = new Set(
  readdirSync(LOCALES).flatMap(
    (file) => readFileSync(new URL(file, LOCALES), "utf8").match(/^\w+(-\w+){2,}(?= =)/gm) ?? [],
  ),
);

/** What is wrong with the screen as it stands, in both themes. */
async function flaws(app: Muster, name: string): Promise<string[]> {
  await app.waitFor("css=main h1");
  const found: string[] = [];
  for (const theme of ["dark", "light"]) {
    await app.evaluate((theme: string) => void (document.documentElement.dataset.theme = theme), theme);
    await app.screenshot(`tour-${name}-${theme}`);
    found.push(...(await app.axe()));
  }
  const words = (await app.text()).split(" ");
  found.push(
    ...words.filter((word) => KEYS.has(word) || word.includes("{$")).map((word) => `untranslated: ${word}`),
  );
  const wide = await app.evaluate(() =>
    [...document.querySelectorAll("body, header, main, .page, .bar")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className || box.tagName),
  );
  return [...found, ...wide.map((box) => `too wide: ${box}`)].map((flaw) => `${name}: ${flaw}`);
}

test.each([
  { lang: "fr", size: [1024, 560] },
  { lang: "en", size: [1920, 1080] },
] as const)("every screen is translated, fits and passes axe, in $lang at $size", async ({ lang, size }) => {
  const app = await launch({ lang, size: [...size] });
  const found = await flaws(app, `${lang}-first`);
  const look = async (name: string) => found.push(...(await flaws(app, `${lang}-${name}`)));
  const go = (place: number) => app.click("css=header nav button", { nth: place });

  for (const game of GAMES) {
    await app.click(`css=li[data-game=${game}] .example`);
    await app.waitFor("css=.preview svg");
    await look(game);
    await go(0);
  }
  await app.waitFor("css=h3 button");
  await look("library");
  await app.click("css=h3 button");
  await app.click("css=.bar .primary");
  await app.waitGone("css=.bar .gauge");
  await app.waitFor("css=main svg[viewBox]:not(.lucide)");
  await look("print");
  for (const [place, name] of ["campaigns", "catalog", "table", "odds", "club"].entries()) {
    await go(place + 1);
    await look(name);
  }
  await app.click("css=header > button");
  await look("backups");
  expect(found).toEqual([]);
});

test("a crew is built by the keyboard alone", async () => {
  const app = await launch({ lang: "en" });
  const focused = () =>
    app.evaluate(() => {
      const element = document.activeElement as HTMLInputElement;
      return element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
    });
  async function reach(key: string, text: string) {
    for (let presses = 0; presses < 60; presses++) {
      await app.press(key);
      if ((await focused()).trim().startsWith(text)) return;
    }
    throw new Error(`${key} never reaches “${text}”`);
  }

  await app.waitFor("New crew");
  await reach("Tab", "Briskars");
  await app.press("Enter");
  await app.waitFor("Create");
  await app.type("Keys");
  await app.press("Enter");
  await app.waitFor("Nobody yet");
  await reach("Tab", "Search profiles");
  await app.type("ZHÀN");
  await app.waitGone("Angela");
  await app.press("ArrowDown", "Enter");
  await expect.poll(() => app.text("[data-total]")).toBe("90");
  await reach("Tab", "Fill in the card");
  await app.press("Enter");
  await app.waitFor("Constitution");
  for (const value of "4352") {
    await app.type(value);
    await app.press("Tab");
  }
  await app.press("Enter");
  await expect.poll(() => app.text(".fighter dl")).toMatch(/C 4 D 3 S 5 M 2/);
  await reach("Tab", "Marlinspike");
  await reach("ArrowDown", "Pique");
  await app.press("Enter");
  await expect.poll(() => app.text("[data-total]")).toBe("106");
  expect(app.clicks).toBe(0);
});
