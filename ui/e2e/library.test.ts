import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pdfText, ROOT } from "./harness";

test("several warbands are tagged, found, printed, deleted and brought back at once", async () => {
  const app = await launch();
  for (const [game, name] of Object.entries({ argad: "Crabs", spadassin: "Blades", briskars: "Eels" }))
    await app.call("rename_warband", [await app.call("create_example", [game]), name]);
  const shown = () =>
    app.evaluate(() => [...document.querySelectorAll(".open")].map((own) => own.textContent?.trim()));

  await app.click("Select Eels");
  await app.press("ArrowDown", " ");
  await app.click("Tags and player", { within: ".bar" });
  await app.fill("New tags", "Lille, To paint");
  await app.fill("Player", "Zoé");
  await app.press("Enter");
  await app.click("Lille");
  await expect.poll(shown).toEqual(["Eels", "Blades"]);
  expect(await app.axe()).toEqual([]);

  await app.click("Print", { within: ".bar" });
  await app.click("css=dialog .primary");
  const printed = await pdfText(await app.saveAs("two.pdf"));
  expect(["Eels", "Blades", "Crabs"].map((name) => printed.includes(name))).toEqual([true, true, false]);

  // Crabs is hidden by the filter, and so is not among "all".
  await app.press("Escape", "Control+a");
  await app.waitFor("2 selected");
  await app.press("Delete");
  await app.waitFor("2 warbands are in the bin.");
  await app.click("Restore");
  await app.click("Eels");
  await app.waitFor("css=.builder");
  await app.evaluate(() => history.back());
  await expect.poll(shown).toEqual(["Eels", "Blades"]);
});

test("a card's photo is kept at the Table, and its removal undone", async () => {
  const app = await launch();
  const band = await app.call("create_example", ["briskars"]);
  const game = await app.call<string>("table_start", [[band, band]]);
  await app.evaluate((id) => void (location.hash = `#/table?id=${id}`), game);
  await app.click("css=fieldset [aria-expanded]", { nth: 1 });
  await app.click("Card photos");
  await app.waitFor("Add a photo of your card");
  await app.upload(join(ROOT, "src-tauri/icons/512.png"));
  await app.click("Remove the photo");
  await app.click("Undo", { within: "dialog" });
  await app.waitFor("css=dialog .photo");
  await app.click("Close");
  await app.click("css=.photo");
  await app.click("Zoom in");
  expect(await app.axe()).toEqual([]);
});
