import { expect, test } from "vitest";
import { launch, program, until } from "./harness";
import { invoke } from "./harness/page.ts";

test("the page can run no stray script, and reach no other command", async () => {
  const app = await launch();
  await app.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "document.title = 'ran'" });
    document.head.append(script);
  });
  await expect.poll(() => app.mishaps()).toEqual([expect.stringContaining("script-src")]);
  expect(await app.evaluate(() => document.title)).toBe("Muster");

  for (const command of ["plugin:dialog|open", "plugin:window|title", "plugin:event|emit"]) {
    await expect(app.evaluate(invoke, command, {})).rejects.toThrow(/not allowed/);
  }
});

test("each data folder has one window", async () => {
  const app = await launch();
  await app.desktop.run(program("muster-desktop"), "--data", app.data);
  expect(await app.desktop.windows("^Muster$")).toHaveLength(1);

  app.desktop.service(program("muster-desktop"), ["--data", app.path("another club")]);
  await until("a second window", async () => (await app.desktop.windows("^Muster$")).length === 2);
});

test("the window opens within a small screen, and keeps the browser's keys and menu to itself", async () => {
  const app = await launch({ screen: [1100, 640] });
  const [right, bottom] = await app.evaluate(() => [screenX + innerWidth, screenY + innerHeight]);
  expect(right).toBeLessThanOrEqual(1100);
  expect(bottom).toBeLessThanOrEqual(640);

  await app.click("css=[data-game=briskars] .example");
  await app.waitFor("css=.title input");
  const reaches = await app.evaluate(() => {
    const options = { bubbles: true, cancelable: true };
    const key = (key: string, ctrlKey = false) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...options, key, ctrlKey }));
    const menu = (on: string) =>
      document.querySelector(on)?.dispatchEvent(new MouseEvent("contextmenu", options));
    return [key("F5"), key("p", true), key("c", true), menu(".gauge"), menu(".title input")];
  });
  expect(reaches).toEqual([false, false, true, false, true]);
});

test("a pack and a campaign that are opened with Muster go to their own screens", async () => {
  const app = await launch();
  const open = (file: string) => app.desktop.run(program("muster-desktop"), "--data", app.data, file);
  const pack = { game: "spadassin", name: "Club", cards: [{ item: "Lorgnette", cost: 7 }] };
  const packFile = app.write("Club.muster-pack", pack);
  expect(app.muster("campaign", "import", packFile).stderr).toContain("a pack of cards, not a campaign");
  await open(packFile);
  await app.click("Open it in the Catalogue");
  await app.waitFor("Lorgnette");
  await app.click("css=dialog .foot .primary");
  await expect.poll(() => app.muster("catalog", "list", "spadassin").stdout).toContain("Lorgnette");

  app.muster("--data", "other", "campaign", "new", "Winter", "--game", "argad", "--purse", "0");
  app.muster("--data", "other", "campaign", "export", "Winter", "-o", "Winter.muster-campaign");
  await open(app.path("Winter.muster-campaign"));
  await app.click("Import this campaign");
  await expect.poll(() => app.text("main h1")).toBe("Winter");
});
