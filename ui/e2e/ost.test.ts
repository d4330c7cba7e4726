import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pdfText, type Muster } from "./harness";
import { phones, serve } from "./harness/phones.ts";
import { writeFileSync } from "node:fs";

const RECRUITS = { within: "[aria-labelledby=recruit]" };
const CREW = { within: "[aria-labelledby=crew]" };
const OPTIONS = { within: ".options" };

const totalIs = (app: Muster, total: string) => expect.poll(() => app.text("[data-total]")).toBe(total);
const settled = (app: Muster) => app.waitFor("css=[data-awaited='0']");

async function look(app: Muster, name: string) {
  await app.screenshot(`ost-${name}`);
  expect(await app.axe()).toEqual([]);
}

const spearhead = (...profiles: string[]) => profiles.map((profile, at) => ({ profile, leader: at === 0 }));

test("an Ost of 1,200 with a Pact is built, printed and played", async () => {
  const app = await launch({ lang: "fr", size: [1280, 800] });
  const third = {
    game: "kharn-ages",
    name: "Arrière-garde",
    faction: "Khérops",
    fighters: spearhead("Lieutenant", "Berserker", "Tambour"),
  };
  await app.call("import_list", [
    { name: "", base64: Buffer.from(JSON.stringify(third)).toString("base64") },
    {},
  ]);
  await app.relaunch();
  await app.click("Nouveau Fer de Lance");
  await app.fill("Nom", "Les Steppes");
  await app.click("Khérops");
  await app.click("Un Ost");
  await app.click("Créer");
  await app.click("Pacte, Formations et PIONs");
  await app.click("Pacte des Steppes", CREW);
  await app.waitFor("css=[aria-label='Non remplie']");
  await app.click("Tortue", CREW);
  await look(app, "pact");
  await app.click("Pacte, Formations et PIONs");

  for (const name of ["Tarsak", "Tireur d’élite", "Arbalétrier I"]) await app.click(name, RECRUITS);
  await totalIs(app, "400");
  await app.click("FdL 2", RECRUITS);
  await settled(app);
  for (const name of ["Capitaine", "Porte-bannière", "Arbalétrier I"]) await app.click(name, RECRUITS);
  await totalIs(app, "735");
  await app.click("Depuis la bibliothèque");
  await app.click("Arrière-garde", { within: "dialog" });
  await totalIs(app, "1122");
  await app.waitFor("Cette liste est valide.");
  await app.waitGone("css=[aria-label='Non remplie']");

  // Without its crossbowman, the second Spearhead is worth 246.
  await app.click("Arbalétrier I n° 2", CREW);
  await app.select("Son Fer de Lance", "Fer de Lance 1");
  await app.waitFor("aucun ne peut valoir moins");
  await app.click("Annuler");
  await app.click("Tarsak III", CREW);
  await app.click("Ordres", OPTIONS);
  for (const name of ["L’heure du Héros", "Maître de guerre"]) await app.click(name, OPTIONS);
  await totalIs(app, "1167");
  await app.waitFor("Cette liste est valide.");
  await look(app, "builder");

  await app.click("Imprimer");
  await app.click("Cartes");
  await app.click("Feuille pour l’adversaire");
  await app.waitFor("css=svg text");
  await look(app, "print");
  await app.click("css=.btn.primary");
  const [own = "", shown = ""] = (await pdfText(await app.saveAs("ost.pdf"))).split(/pour l’adversaire/i);
  expect(own).toMatch(/Arrière-garde.*387.*Ordres \(45.Ko\).*L’heure du Héros/s);
  expect(shown).toMatch(/Ordres.: 45.Ko en tout/);
  expect(shown).not.toContain("Héros");

  const { warbands } = await app.call<{ warbands: { id: string }[] }>("library", [
    { text: "", deleted: false, most: 5 },
  ]);
  await app.call("table_start", [warbands.map(({ id }) => id)]);
  await app.relaunch();
  await app.click("Table");
  await app.click("Les Steppes");
  const markers = async () => Number(/restants.: (\d+)/.exec(await app.text(".ost"))?.[1]);
  await app.waitFor("Marqueurs restants");
  const usual = await markers();
  await app.click("Tortue");
  await expect.poll(markers).toBeLessThan(usual);
  const slowed = await markers();
  await app.click("Ordres, 45");
  await app.click("L’heure du Héros");
  await expect.poll(markers).toBe(slowed + 1);
  await look(app, "table");
}, 180_000);

test("a player fills his Barda on his phone, and draws a round's list from it", async () => {
  const club = await serve();
  const phone = await phones();
  const format = join(club.data, "format.json");
  writeFileSync(format, JSON.stringify({ game: "kharn-ages", budget: 500, options: { reserve: 100 } }));
  const rival = join(club.data, "rival.txt");
  writeFileSync(rival, "Les Loups\nKhérops 500\nCommandant\nTambour");
  club.muster("campaign", "new", "Geste", "--game", "kharn-ages", "--tournament", "--format", format);
  club.muster("campaign", "join", "Geste", rival, "--player", "Yann");
  club.muster("club", "open", "Geste");

  const anne = await phone(club.invite("Anne"), "fr-FR");
  await anne.tap("Bandes", "Nouveau Fer de Lance", "Khérops", "Tournoi avec Barda", "Créer");
  await anne.tap("Capitaine II");
  await anne.tap("Recruter", "Tambour II");
  await anne.tap("css=.homes .chip:last-child");
  await anne.waitFor("css=[data-awaited='0']");
  await anne.tap("Arbalétrier I");
  await anne.look("barda-recruits");
  await anne.tap("css=.thumb-bar button:nth-child(2)");
  await expect.poll(() => anne.text(".reserve")).toContain("89 / 100");
  expect(await anne.text("[data-total]")).toBe("264");
  await anne.look("barda");

  await anne.page.goto(anne.page.url().replace(/#.*/, ""));
  await anne.tap("Campagnes", "Geste", "Envoyer ma liste", "css=dialog li button", "Inscrire cette liste");
  await expect.poll(() => anne.text("tbody")).toContain("Anne");
  club.muster("campaign", "pair", "Geste");
  await anne.tap("Composer la liste d’une ronde", "Retirer Tambour II", "Recruter");
  expect(await anne.text()).not.toContain("Berserker");
  await anne.tap("Arbalétrier I", "css=.thumb-bar button:nth-child(2)");
  await anne.look("barda-round");
  await anne.tap("Jouer cette liste");
  await anne.waitFor("Ronde 1");
  expect(club.muster("campaign", "show", "Geste", "--json")).toContain("Crossbowman");
}, 180_000);
