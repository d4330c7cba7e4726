import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

const LIBRARY = [{ text: "", game: null, deleted: false, most: 24 }];

async function library(app: Muster) {
  return app.call<{ count: number; warbands: { name: string; fighters: string[] }[] }>("library", LIBRARY);
}

test("a double click does its work once", async () => {
  const app = await launch();
  await app.doubleClick("css=[data-game=spadassin] .example");
  await app.waitFor("css=.fighter");
  const [band] = (await library(app)).warbands;
  expect((await library(app)).count).toBe(1);

  // The next fighter's × comes under the pointer.
  await app.doubleClick("css=.fighter .actions button:last-child", { nth: 4 });
  expect((await library(app)).warbands[0]?.fighters).toHaveLength((band?.fighters.length ?? 0) - 1);

  await app.click("Warbands");
  await app.click("css=[data-game=argad] .start");
  await app.doubleClick("Create");
  await app.waitFor("css=.builder");
  expect((await library(app)).count).toBe(2);

  await app.call("create_example", ["spadassin"]);
  await app.click("Warbands");
  await app.call("create_example", ["briskars"]);
  await app.click("Warbands");
  await app.doubleClick("Delete");
  expect((await library(app)).count).toBe(3);

  await app.click("Backups");
  await app.doubleClick("Back up now");
  await app.waitFor("At your request");
  const { backups } = await app.call<{ backups: { reason: string }[] }>("backups");
  expect(backups.filter(({ reason }) => reason === "manual")).toHaveLength(1);

  await app.click("Table");
  await app.click("css=.btn.primary");
  await app.click("Les Inséparables", { nth: 0 });
  await app.click("Les Inséparables", { nth: 1 });
  await app.doubleClick("css=dialog .btn.primary");
  await app.waitFor("Round 1");
  expect(await app.call("table_games")).toHaveLength(1);
  await app.doubleClick("Next round");
  await app.waitFor("Round 2");

  // From the keyboard, or a script: a second press before the first is answered.
  await app.evaluate(() => {
    const next = [...document.querySelectorAll("button")].find((it) => it.innerText.includes("Next round"));
    next?.click();
    return new Promise((done) => setTimeout(() => done(next?.click())));
  });
  await app.waitFor("Round 3");
  expect(await app.call("table_games")).toMatchObject([{ round: 3 }]);
});

test("each click on a recruit counts", async () => {
  const app = await launch();
  await app.click("css=[data-game=argad] .start");
  await app.click("Create");
  await app.doubleClick("css=button.take", { nth: 4 });
  await expect.poll(() => app.text("[data-total]")).toBe("2");
});

test("a warband's name is stored as it is typed, and the field follows an undo", async () => {
  const app = await launch();
  await app.click("css=[data-game=briskars] .example");
  const stored = async () => (await library(app)).warbands[0]?.name;
  const field = "css=.title input";
  const pause = () => new Promise((done) => setTimeout(done, 1200));
  await app.fill(field, "eels");
  await pause();
  await app.type("x");
  await pause();
  await app.press("Backspace");
  await pause();
  await app.click("Undo");
  await expect.poll(() => app.value(field)).toBe("eelsx");
  expect(await stored()).toBe("eelsx");

  await app.fill(field, "morays");
  await app.press("End");
  await app.relaunch();
  expect(await stored()).toBe("morays");
});
