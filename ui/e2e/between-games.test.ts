import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

/** Opens a campaign that two copies of a list have joined. */
async function open(game: string, faction: string | null, fighters: object[]): Promise<Muster> {
  const app = await launch({
    before(app) {
      app.muster("campaign", "new", "Spring", "--game", game, "--purse", "400");
      for (const name of ["Alpha", "Beta"]) {
        const list = app.write("list.json", { game, name, faction, fighters });
        expect(app.muster("campaign", "join", "Spring", list, "--force").status).toBe(0);
      }
    },
  });
  await app.click("Campaigns");
  await app.click("Spring");
  return app;
}

test("a scroll is paid with its typed spell, and used up in the report", async () => {
  const app = await open("briskars", "Sundars", [{ profile: "Bog Dan", items: ["Vial of poison"] }]);
  await app.click("Alpha");
  await app.click("Magic");
  await app.click("Scroll");
  await app.click("Swiftness");
  await app.fill("Cost of Swiftness", "12");
  await app.waitFor("To pay: 17");
  await app.screenshot("campaign-typed-cost");
  expect(await app.axe()).toEqual([]);
  await app.click("Confirm");
  await expect.poll(() => app.text(".purse")).toBe(String(400 - 96 - 8 - 17));
  await app.click("Report a game");
  await app.waitFor("Vial of poison");
  await app.waitFor("Scroll (Swiftness)");
  await app.screenshot("campaign-used-up");
});

test("the player says which musketeer leaves, and a slip in a report is named", async () => {
  const musketeers = ["Athos", "Porthos", "Aramis"].map((name) => ({ profile: "Mousquetaire", name }));
  const app = await open("spadassin", "Mousquetaires", [{ profile: "Brigadier" }, ...musketeers]);
  await app.click("Alpha");
  await app.click("Hire");
  await app.click("css=dialog button[aria-label*=Musketeer]");
  await app.click("Porthos", { within: "dialog" });
  await app.screenshot("campaign-who-leaves");
  await app.click("Continue");
  await app.waitFor("Part with Porthos");
  await app.click("Confirm");
  await app.waitFor("Porthos leaves");

  await app.click("Report a game");
  await app.click("Beta");
  await app.waitFor("Alpha is the underdog");
  await app.fill("Prize die", "2.5");
  await app.waitFor("2.5 is not possible. Type a whole number");
  await app.fill("Prize die", "2");
  await app.fill("Duels: Athos", "-1");
  await app.waitFor("Duels: Athos: −1 is not possible");
  await app.screenshot("campaign-report-slip");
});
