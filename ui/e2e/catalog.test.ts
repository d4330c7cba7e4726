import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, pdfText, type Muster } from "./harness";

const RECRUITS = { within: "[aria-labelledby=recruit]" };
const PANE = "section.panel";

const names = (app: Muster) =>
  app.evaluate(() => [...document.querySelectorAll("tbody .name button")].map((name) => name.textContent));

test("a player enters a new card with a rule, recruits it and prints it", async () => {
  const app = await launch({ lang: "en", size: [1280, 800] });
  await app.click("Catalogue");
  await app.click("New card");
  await app.fill("Name", "Œil-d’Écume <b>");
  await app.select("Faction", "Sundars");
  await app.fill("Cost", "41");
  await app.fill("Strength", "4");
  await app.select("Limit", "2");
  await app.fill("Reminder", "Smells a storm a day ahead.");
  await app.click("Add a rule");
  await app.select("What it does", "Changes a price");
  await app.fill("Amount (negative for a discount)", "-3");
  await app.select("Add a detail to “Changes a price”", "On which cards, if not this one");
  await app.select("Add a detail to “On which cards, if not this one”", "These cards");
  await app.select("Add to “These cards”", "Dussack");
  await app.waitFor("−3 to the price of: Dussack.");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-editor");
  await app.click("Save");
  await expect
    .poll(() => app.text(PANE))
    .toMatch(/Œil-d'Écume <b>.*Dussack.*Missing figures.*Mind.*Entered by you/is);

  await app.fill("Miniatures of Œil-d’Écume <b> that I own", "1");
  await app.press("Tab");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-added");

  await app.click("Warbands");
  await app.click("New crew");
  await app.click("Sundars");
  await app.click("Create");
  await app.click("In my collection", RECRUITS);
  await app.waitGone("Major Abelii", RECRUITS);
  await app.click("Œil-d’Écume <b>", RECRUITS);
  await app.click("Dussack", { within: "[role=tabpanel]" });
  await expect.poll(() => app.text("[data-total]")).toBe(String(41 + 18 - 3));
  await app.waitFor("You own every miniature of this list.");
  await app.click("Œil-d’Écume <b>", RECRUITS);
  await app.click("Your collection lacks one miniature");
  await app.screenshot("catalog-lacking");

  await app.click("Print");
  await app.click("Save the PDF");
  const printed = await pdfText(await app.saveAs("crew.pdf"));
  expect(printed).toMatch(/Œil-d.Écume <b>/);
  expect(printed.replace(/\s+/g, " ")).toContain("Smells a storm");
});

test("a club's pack and a spreadsheet come in, after a look at what they change", async () => {
  const app = await launch({ lang: "fr", size: [1024, 560], flags: ["--separator", "semicolon"] });
  await app.call("create_example", ["briskars"]);
  await app.click("Catalogue");
  const cards = [
    { profile: "Tulipe", cost: 95, stats: { mind: 4 } },
    { profile: "Vigie", faction: "Sundars", cost: 30 },
  ];
  await app.drop(app.write("club.json", { game: "briskars", name: "Club de Brest", cards }));
  await expect.poll(() => app.text("dialog")).toMatch(/Les Murènes.*→.*Tulipe.*73 → 95.*Vigie/s);
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-preview");
  await app.click("Importer");
  await app.waitGone("css=dialog");
  await app.fill("Chercher une carte", "tulipe");
  await expect.poll(() => app.text(PANE)).toMatch(/95.*Du pack « Club de Brest », au lieu de 73/s);

  await app.click("Tableur");
  await app.screenshot("catalog-spreadsheet");
  await app.click("Celles de cet onglet");
  const csv = readFileSync(await app.saveAs("profils.csv"), "utf8");
  await app.waitGone("css=dialog");
  await app.upload(app.write("faux.csv", "Nom;Coût\nTulipe;cher\nAugure;12,5"));
  await expect.poll(() => app.text("dialog")).toMatch(/ligne 2, colonne B \(Coût\).*ligne 3/s);
  await app.screenshot("catalog-refused");
  await app.press("Escape");
  await app.upload(app.write("profils.csv", csv.replace(/("Tulipe";.*;)95;/, "$180;")));
  await expect.poll(() => app.text("dialog")).toMatch(/Une carte change.*95 → 80/is);
  await app.click("Importer");
  await expect.poll(() => app.text(PANE)).toMatch(/80.*Saisi par vous/s);

  await app.click("Packs");
  await app.click("Club de Brest");
  await app.waitFor("« Club de Brest » est désactivé.");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-packs");
  await app.fill("Nom du pack", "Mes prix");
  await app.click("Exporter en pack");
  const pack: unknown = JSON.parse(readFileSync(await app.saveAs("prix.json"), "utf8"));
  expect(pack).toEqual({
    muster: 1,
    game: "briskars",
    name: "Mes prix",
    cards: [{ profile: "tulipe", cost: 80 }],
  });

  await app.waitGone("css=dialog");
  await app.click("Annuler mes modifications");
  await app.waitFor("80 → 73");
  await app.click("Annuler mes modifications");
  await expect.poll(() => app.text(PANE)).toMatch(/Coût\s+73/);

  await app.click("Bandes");
  await app.click("Les Murènes", { within: "main h3" });
  await app.click("Format");
  await app.upload(app.write("open.json", { game: "briskars", name: "Open de Brest", budget: 250 }));
  await expect.poll(() => app.value("Nom du format, pour un club ou un tournoi")).toBe("Open de Brest");
  await app.screenshot("catalog-format");
  await app.click("Enregistrer le format…");
  expect(JSON.parse(readFileSync(await app.saveAs("format.json"), "utf8"))).toMatchObject({ budget: 250 });
});

test("profiles are sorted, compared and edited from the keyboard", async () => {
  const app = await launch({ lang: "fr", dark: true, size: [1024, 560] });
  await app.click("Catalogue");
  await app.click("Khârn-Âges");
  await app.select("Faction", "Fangs");
  await app.click("Trier par : Coût");
  const costs = await app.evaluate(() =>
    [...document.querySelectorAll("tbody td:nth-child(4)")].map((cell) => Number(cell.textContent)),
  );
  expect(costs.length).toBeGreaterThan(10);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-dark");

  const [first = "", second = ""] = await names(app);
  await app.click(`Comparer ${first}`);
  await app.press("Tab", "ArrowDown", "Shift+Tab", "Space");
  await expect.poll(() => app.text(`${PANE} h2`)).toBe(second.replaceAll("’", "'"));
  await app.click("Comparer (2)");
  expect(await names(app)).toEqual([first, second]);

  await app.click("Modifier");
  await app.fill("Coût", "7");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("catalog-editor-dark");
  await app.click("Coût : revenir à la valeur d’origine");
  expect(await app.value("Coût")).toBe(String(costs[1]));
  await app.press("Escape");

  await app.click("Équipement");
  await app.screenshot("catalog-items");
  await app.fill("Chercher une carte", "brutalite");
  await app.click("Voir dans « Compétences »");
  await expect.poll(() => names(app)).toEqual(["Brutalité"]);
  for (const game of ["Spadassin", "Argad"]) {
    await app.click(game);
    await app.waitFor(`css=${PANE} h2`);
    await app.screenshot(`catalog-${game}`);
  }
});
