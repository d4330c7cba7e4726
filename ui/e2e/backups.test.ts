import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "./harness";

test("a player backs up, exports, restores and imports the library", async () => {
  const app = await launch({ size: [1024, 560] });
  await app.click("Backups");
  await app.waitFor("No backup yet");
  expect(await app.axe()).toEqual([]);

  await app.call("create_example", ["briskars"]);
  await app.click("Back up now");
  await app.waitFor("At your request");
  await app.call("create_example", ["spadassin"]);
  await app.click("Export the library");
  await app.cancelSave();
  await app.click("Export the library");
  const exported = await app.saveAs("club.muster");

  await app.click("Restore", { within: "tbody" });
  await app.waitFor("backed up first");
  expect(await app.axe()).toEqual([]);
  await app.click("Restore");
  await app.waitFor("The library is ready. 1 warband.");
  await app.waitFor("Before a restore");

  await app.upload(app.write("notes.muster", "not a library"));
  await app.waitFor("notes.muster: This is not a library");
  await app.upload(exported);
  await app.waitFor("2 warbands", { within: "dialog" });
  await app.click("Replace the library");
  await app.waitFor("Before an import");
  expect(await app.axe()).toEqual([]);

  // The window shows what the command line wrote.
  await app.waitFor("2 warbands", { within: ".holding" });
  expect(app.muster("backup", "restore", "latest").status).toBe(0);
  await app.waitFor("1 warband", { within: ".holding" });

  await app.relaunch();
  await app.click("Backups");
  await app.waitFor("Before an import");
  await app.screenshot("backups.en");
  await app.click("FR");
  await app.waitFor("Avant un import");
  await app.screenshot("backups.fr");

  await app.click("Supprimer la sauvegarde", { within: "tbody tr:last-child" });
  await app.click("Supprimer", { within: "dialog .foot" });
  await app.waitGone("À votre demande");
});

test("a damaged database is explained, kept, and replaced by a backup", async () => {
  const app = await launch({ lang: "fr", dark: true, size: [1024, 560] });
  await app.call("create_example", ["briskars"]);
  await app.call("back_up_now");
  await app.quit();
  const database = join(app.data, "muster.sqlite");
  rmSync(`${database}-wal`, { force: true });
  writeFileSync(database, "what a failing disk left");

  await app.relaunch();
  await app.waitFor("Votre bibliothèque est endommagée");
  await app.click("Réessayer");
  await app.waitFor("Le problème est toujours là");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("trouble.fr");

  await app.click("Restaurer", { within: "tbody" });
  await app.waitFor("n'est pas effacé");
  await app.screenshot("trouble-restore.fr");
  await app.click("Restaurer");
  await app.waitFor("La bibliothèque est prête. 1 bande.");
  await app.waitGone("Votre bibliothèque est endommagée");
  const kept = readdirSync(app.data).filter((name) => name.endsWith("_damaged.sqlite"));
  expect(kept.map((name) => readFileSync(join(app.data, name), "utf8"))).toEqual([
    "what a failing disk left",
  ]);
});

test("a folder that cannot be written is explained, and tried again", async () => {
  const app = await launch({ before: ({ data }) => writeFileSync(data, "a file in the folder's place") });
  await app.waitFor("Muster cannot write in its folder");
  await app.waitFor(app.data);
  expect(await app.axe()).toEqual([]);
  rmSync(app.data);
  await app.click("Try again");
  await app.waitGone("Muster cannot write in its folder");
  expect(readdirSync(app.data)).toContain("muster.sqlite");
});
