import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

const RECRUITS = { within: "[aria-labelledby=recruit]" };
const RESUME = "You began to fill in this card. Resume";
const totalIs = (app: Muster, total: number) =>
  expect.poll(() => app.text("[data-total]")).toBe(String(total));

test("a card's form in the builder keeps what was typed, and Undo takes back what it saved", async () => {
  const app = await launch({ lang: "en" });
  await app.click("New crew");
  await app.fill("Name", "Eels");
  await app.click("Sundars");
  await app.click("Create");
  await app.click("Tulipe", RECRUITS);
  await app.click("Augure", RECRUITS);
  await totalIs(app, 73 + 64);
  await app.click("Edit the card’s values");
  await app.fill("Cost", "640");
  await app.press("Escape");
  await app.click(RESUME);
  expect(await app.value("Cost")).toBe("640");
  await app.click("css=button.name");
  await app.click("Edit the card’s values");
  expect(await app.value("Cost")).toBe("73");

  await app.relaunch();
  await app.click("Eels");
  await app.click("css=button.name", { nth: 1 });
  await app.click(RESUME);
  await app.waitFor("Discard it");
  await app.screenshot("card-entry-kept");
  expect(await app.axe()).toEqual([]);
  await app.click("Keep these values");
  await totalIs(app, 73 + 640);
  await expect.poll(() => app.call("drafts")).toEqual({});
  await app.click("Undo");
  await totalIs(app, 73 + 64);
});

test("the catalogue keeps a form, shows a rule that waits, and lets an import be trimmed", async () => {
  const app = await launch({ lang: "en", size: [1280, 800] });
  const pack = (item: string) => app.write("club.json", { name: "Club", cards: [{ item, cost: 7 }] });
  expect(app.muster("catalog", "import", pack("Gaff"), "--game", "briskars").status).toBe(0);
  const rules = [{ effect: { price: { on: { cards: ["gaff"] }, add: -3 } } }];
  await app.call("change_catalog", [
    "briskars",
    { enter: { kind: "profile", id: "augure", values: { rules, cost: 70 } } },
  ]);
  await app.click("Catalogue");
  await app.fill("Search cards", "augure");
  await expect.poll(() => app.text("section.panel h2")).toBe("Augure");
  await app.click("Edit");
  await app.fill("Name", "Tulipe");
  await app.press("Escape");
  await app.click(RESUME);
  await app.click("Save");
  await app.waitFor("Save anyway");
  await app.screenshot("card-editor-kept");
  await app.click("Discard it");
  expect(await app.value("Name")).toBe("Augure");
  await app.press("Escape");

  await app.drop(app.write("old.csv", "Name;Cost;Mind\nAugure;64;5\nGull;30"));
  await app.click("Leave out those that are marked");
  await expect.poll(() => app.text("dialog")).not.toContain("One change replaces");
  await app.screenshot("card-sheet-changes");
  expect(await app.axe()).toEqual([]);
  await app.click("Import");
  await expect.poll(() => app.text("section.panel")).toMatch(/Mind\s+5.*Cost\s+70/s);

  await app.drop(pack("Oar"));
  await app.click("Keep both");
  await expect.poll(() => app.text("dialog")).toContain("Club (2)");
  await app.screenshot("card-same-name");
  await app.click("Replace the one that I have");
  await app.click("Import");
  await app.waitFor("Remove what waits");
  await app.screenshot("card-waiting");
  await app.click("Remove what waits");
  await app.waitGone("Remove what waits");

  await app.click("Argad");
  await app.fill("Miniatures that I own for fighters with no profile", "18");
  await app.press("Tab");
  await app.screenshot("card-plain");
});
