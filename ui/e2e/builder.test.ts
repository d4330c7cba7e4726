import { expect, test } from "vitest";
import { launch, pdfText, type Muster } from "./harness";

const RECRUITS = { within: "[aria-labelledby=recruit]" };
const CREW = { within: "[aria-labelledby=crew]" };
const OPTIONS = { within: "[role=tabpanel]" };

const totalIs = (app: Muster, total: string) => expect.poll(() => app.text("[data-total]")).toBe(total);
const names = (app: Muster) =>
  app.evaluate(() => [...document.querySelectorAll("button.name")].map((name) => name.textContent.trim()));

test("a player builds a Briskars crew, finds it again and prints it", async () => {
  const app = await launch({ lang: "en" });
  await app.click("New crew");
  await app.fill("Name", "The Moray Eels <b>&");
  await app.click("Sundars");
  await app.click("Create");

  await app.click("Major Abelii", RECRUITS);
  await totalIs(app, "130");
  await app.click("Dussack", OPTIONS);
  await totalIs(app, "148");
  // An option that would break a rule stays in view, with the reason.
  await app.waitFor("Pique", OPTIONS);
  await expect.poll(() => app.text("[role=tabpanel] .breaks")).toMatch(/Pique.*hands/s);
  await app.click("Tulipe", RECRUITS);
  await app.click("Mathurin", RECRUITS);
  await totalIs(app, "266");
  await expect.poll(() => app.text(".findings")).toMatch(/19.*285/s);
  expect(await app.text(".gauge")).toContain("Not legal");

  await app.click("Affordable now", RECRUITS);
  await app.waitGone("Big Pongo", RECRUITS);
  await app.waitFor("Powder Monkey", RECRUITS);

  // His Strength is not known, so armour is unsure until it is typed in from his card.
  await app.click("Leather Armour", OPTIONS);
  await expect.poll(() => app.text(".gauge")).toContain("Unsure");
  await app.click("Enter it");
  await app.waitFor("Strength");
  await app.type("3");
  await app.press("Tab");
  await app.type("2");
  await app.click("Keep these values");
  await expect.poll(() => app.text(".gauge")).toContain("Legal");
  expect(await app.text(".findings")).not.toContain("Strength 3");
  await app.click("1 notice about values that you typed");
  expect(await app.text(".findings")).toContain("Strength 3");

  await app.fill("Fighter's name", "Łucja");
  await app.press("Enter");
  await app.click("Move up");
  await expect.poll(() => names(app)).toEqual(["Major Abelii", "Łucja", "Tulipe"]);
  await app.press("Control+z");
  await expect.poll(() => names(app)).toEqual(["Major Abelii", "Tulipe", "Łucja"]);
  expect(await app.axe()).toEqual([]);

  await app.relaunch();
  await app.click("The Moray Eels <b>&");
  await totalIs(app, "285");
  await app.click("Redo");
  await expect.poll(() => names(app)).toEqual(["Major Abelii", "Łucja", "Tulipe"]);

  await app.click("Print");
  await app.click("Save the PDF");
  const text = await pdfText(await app.saveAs("eels.pdf"));
  for (const word of ["The Moray Eels <b>&", "Major Abelii", "Dussack", "Łucja", "Leather Armour", "285"]) {
    expect(text).toContain(word);
  }
});

test("the library searches, duplicates, renames, deletes and restores, in French", async () => {
  const app = await launch({ lang: "fr", dark: true, size: [1024, 560] });
  await app.click("Voir un exemple pour Briskars");
  await totalIs(app, "300");
  expect(await app.axe()).toEqual([]);
  await app.click("Bandes");
  await app.click("Dupliquer");
  await app.waitFor("Les Murènes (copie)");
  await app.click("Renommer");
  await app.fill("Nom", "L'Œil-d'Écume");
  await app.press("Enter");
  await app.waitFor("L'Œil-d'Écume");
  await app.fill("Chercher une bande", "OEIL ecume");
  await app.waitGone("Les Murènes");
  await app.click("Supprimer");
  await app.waitFor("Aucun résultat");
  await app.click("Corbeille");
  await app.click("Restaurer", { within: "main" });
  await app.click("Corbeille");
  await app.waitFor("L'Œil-d'Écume", { within: "main" });
  expect(await app.axe()).toEqual([]);

  await app.click("EN");
  await app.waitFor("Your warbands");
  await app.relaunch({ lang: undefined });
  await app.waitFor("Your warbands");
});

test("six equipped fighters fit at 1280 × 800, and a format changes the verdict at once", async () => {
  const app = await launch({ lang: "fr", size: [1280, 800] });
  await app.click("Voir un exemple pour Briskars");
  for (const [name, item] of [
    ["Maruti", "Stylet"],
    ["Bog Dan", "Tomahawk"],
    ["Lepus", "Filet"],
  ] as const) {
    await app.click(name, RECRUITS);
    await app.waitFor(name, CREW);
    await app.click(item, OPTIONS);
    await app.waitFor(item, CREW);
  }
  await totalIs(app, "578");
  const overflow = await app.evaluate(() => {
    const list = document.querySelector("[aria-labelledby=crew] .list") as Element;
    return list.scrollHeight - list.clientHeight;
  });
  expect(overflow).toBe(0);
  await app.screenshot("builder-six");

  await app.click("Format");
  await app.fill("Budget", "600");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("builder-format");
  await app.click("Appliquer");
  await app.waitFor("Cette liste est valide.");
});

test("five Khârn-Âges models with a mage, a grimoire, five spells and a swapped weapon take 14 clicks at most", async () => {
  const app = await launch({ lang: "fr" });
  await app.click("Nouveau Fer de Lance");
  await app.click("Goûns");
  await app.click("Créer");
  await app.click("Guerrier Mongo I", RECRUITS);
  await app.click("Guerrier Mongo I", RECRUITS);
  await app.click("Dogon I", RECRUITS);
  await app.click("Dogon I", RECRUITS);
  await totalIs(app, "170");
  await app.click("Prendre Gourdin à la place de Sarclette", OPTIONS);
  await totalIs(app, "160");
  await app.click("Shaman II", RECRUITS);
  await totalIs(app, "250");
  // A mage opens on his spells, and the first that needs a grimoire brings it along.
  for (const name of ["Soin mineur", "Prescience", "Dissimulation", "Onde revigorante", "Brouillard"]) {
    await app.click(name, OPTIONS);
    await app.waitFor(name, CREW);
  }
  await totalIs(app, "270");
  await app.waitFor("Cette liste est valide.");
  await app.waitFor("Pages 4 / 5", OPTIONS);
  expect(app.clicks).toBeLessThanOrEqual(14);
  console.log(`Khârn-Âges list: ${app.clicks} clicks`);
  expect(await app.axe()).toEqual([]);
  await app.screenshot("builder-kharn-ages");

  // A click keeps a skill's reminder in view, and a change of level keeps what he has.
  await app.click("Coup de corne", { within: ".reminders" });
  await expect.poll(() => app.text(".reminders + p")).toContain("1D5");
  await app.click("Shaman I", { within: ".choice" });
  await totalIs(app, "255");
  expect(await app.text(".fighter.selected")).toContain("Petit grimoire");
});

test("a Spadassin band takes a fighter of one's own design", async () => {
  const app = await launch({ lang: "en" });
  await app.click("New band");
  await app.click("Musketeers");
  await app.click("Create");
  for (const name of ["Brigadier", "Valet", "Valet"]) await app.click(name, RECRUITS);
  await totalIs(app, "50");
  await app.click("Lieutenant", RECRUITS);
  await totalIs(app, "73");
  await app.click("4+", { within: ".choice[aria-label^=Combat]" });
  await totalIs(app, "76");
  await app.click("Skills");
  await app.click("Agile", OPTIONS);
  await app.waitFor("Agile", CREW);
  await app.waitFor("This list is legal.");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("builder-spadassin");
});
