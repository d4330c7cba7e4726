import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch } from "./harness";

const BOX = "Paste or type a list, or a share code";

test("a typed list is settled in place, shared, and comes back the same", async () => {
  const app = await launch({ lang: "en", size: [1024, 560] });
  await app.click("Import a list");
  await app.waitFor("What you can bring");
  await app.screenshot("import-empty");
  await app.fill(BOX, "Patrol\nGoûns, 300 Ko\n2 dogons\n1 guerrier mongo + fronde\nshaman 2 + gambisson");
  await app.waitFor("Which “guerrier mongo” is meant?");
  await app.waitFor("Did you mean");
  await app.screenshot("import-questions");
  expect(await app.axe()).toEqual([]);
  await app.click("css=.question:nth-of-type(1) input", { nth: 2 });
  await app.click("css=.question:nth-of-type(2) input", { nth: 0 });
  await app.waitFor("/ 300");
  expect(await app.text("dialog table")).toMatch(/Dogon I #2.*Mongo Warrior III.*Sling.*Shaman II/s);
  await app.screenshot("import-ready");
  expect(await app.axe()).toEqual([]);
  await app.click("Add to my warbands");
  await app.waitGone("Add to my warbands");

  await app.click("Share");
  await expect.poll(() => app.value("What will be copied")).toContain("• Mongo Warrior III");
  const text = await app.value("What will be copied");
  await app.screenshot("share-text");
  expect(await app.axe()).toEqual([]);
  await app.click("KA1 code");
  const theirs = app.write("theirs.txt", await app.value("What will be copied"));
  expect(app.muster("export", theirs, "--as", "text", "--lang", "en").stdout).toContain("Shaman II");
  await app.click("Code");
  await app.click("Copy");
  await app.waitFor("Copied.");
  await app.click("Files");
  await app.screenshot("share-files");
  await app.click("Save: Roster file");
  const saved = await app.saveAs("patrol.json");
  await app.waitFor("“patrol.json” is saved.");
  expect(JSON.parse(readFileSync(saved, "utf8"))).toMatchObject({ muster: 1, name: "Patrol", budget: 300 });
  await app.press("Escape");

  // The code is still on the clipboard.
  await app.click("Warbands");
  await app.waitFor("Import a list");
  await app.press("Control+v");
  await app.waitFor("/ 300");
  await app.press("Control+Enter");
  await app.waitGone("Add to my warbands");
  await app.click("Share");
  await expect.poll(() => app.value("What will be copied")).toBe(text);
});

test("a friend's files open with their own cards, and a bad one says why", async () => {
  const app = await launch({ lang: "fr", dark: true, size: [1024, 560] });
  const friend = app.write("ami.json", {
    game: "briskars",
    name: "<b>Tom</b> & Cie",
    faction: "Sundars",
    buget: 300,
    fighters: [{ profile: "Maruti", items: ["Rhum"] }, { profile: "Cousin Gaston" }],
    cards: [{ profile: "Cousin Gaston", faction: "Sundars", cost: 41 }],
  });
  await app.drop(app.write("abimé.json", '{"game": "briskars",\n"fighters": [{"profile" "Maruti"}]}'));
  await app.waitFor("ligne 2, colonne 25");
  await app.drop(friend, "css=.panes");
  await app.waitFor("<b>Tom</b> & Cie");
  expect(await app.text("dialog")).toMatch(/« budget ».*propres valeurs pour : Cousin Gaston/s);
  await app.screenshot("import-file");
  expect(await app.axe()).toEqual([]);
  await app.click("Ajouter à mes bandes");
  await app.waitFor("Partager");
  expect(await app.text("main")).toContain("Cousin Gaston");
  expect(app.muster("catalog", "list", "briskars", "--json").stdout).not.toContain("Gaston");

  await app.relaunch({ files: [app.write("1.txt", "Maruti + rhum"), app.write("2.txt", "2 larbins")] });
  await app.waitFor("Un autre fichier attend.");
  await app.click("Passer celui-ci");
  await app.waitFor("Larbin I n° 2");
  await app.click("Retirer 2.txt");
  await app.upload(friend, "dialog input[type=file]");
  await app.waitFor("Cousin Gaston");

  const season = app.write("ligue.json", "");
  app.muster("campaign", "new", "Ligue d'hiver", "--game", "briskars", "--purse", "300");
  app.muster("campaign", "export", "Ligue d'hiver", "-o", season);
  await app.drop(season, "css=.panes");
  await app.click("Importer cette campagne");
  await expect.poll(() => app.text("h1")).toContain("Ligue d'hiver");
});
