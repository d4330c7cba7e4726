import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

function startSeason(app: Muster) {
  app.muster("campaign", "new", "Spring", "--game", "spadassin", "--purse", "150");
  for (const name of ["Les Lames", "La Garde"]) {
    const fighters = ["Brigadier", "Mousquetaire", "Mousquetaire", "Valet"].map((profile) => ({ profile }));
    const list = { game: "spadassin", name, faction: "Mousquetaires", budget: 120, fighters };
    expect(app.muster("campaign", "join", "Spring", app.write("list.json", list), "--force").status).toBe(0);
  }
}

async function openSeason(app: Muster) {
  await app.click("Campaigns");
  await app.click("Spring");
}

test("a half-written report outlives a Table game's report and a restart", async () => {
  const app = await launch({ before: startSeason });
  await openSeason(app);
  await app.click("Report a game");
  await app.click("Les Lames");
  await app.fill("Prize die", "4");
  await app.fill("css=textarea", "ambush");

  await app.click("Table");
  await app.click("css=.btn.primary");
  await app.select("css=dialog select", "Spring");
  await app.click("Les Lames");
  await app.click("La Garde");
  await app.click("css=dialog .btn.primary");
  await app.click("End the game");
  await app.click("La Garde");
  await app.click("End the game");
  await app.fill("Prize die", "6");
  await app.click("Later");

  await app.relaunch();
  await openSeason(app);
  await app.waitFor("A report is not finished");
  await app.waitFor("The report of a game at the Table is not finished");
  await app.screenshot("report-drafts");
  expect(await app.axe()).toEqual([]);
  await app.click("Report a game");
  expect([await app.value("Prize die"), await app.value("css=textarea")]).toEqual(["4", "ambush"]);
  await app.click("Cancel");
  await app.click("Resume it", { within: "main" });
  expect(await app.value("Prize die")).toBe("6");
  await app.click("Roll");
  await app.click("Record");
  await app.waitFor("1 game");
  expect(await app.has("is not finished")).toBe(false);
  await expect.poll(() => app.call("drafts")).toEqual({});
});
