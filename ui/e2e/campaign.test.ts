import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";

function band(name: string, faction: string, fighters: [string, string][]) {
  return {
    game: "spadassin",
    name,
    faction,
    budget: 120,
    fighters: fighters.map(([name, profile]) => ({ name, profile })),
  };
}

const LAMES = band("Les Lames", "Mousquetaires", [
  ["Tréville", "Brigadier"],
  ["Athos", "Mousquetaire"],
  ["Porthos", "Mousquetaire"],
  ["Planchet", "Valet"],
]);
const GARDE = band("La Garde", "Gardes du Cardinal", [
  ["Jussac", "Brigadier"],
  ["Cahusac", "Garde expérimenté"],
  ["Biscarat", "Garde"],
  ["Bernajoux", "Garde"],
]);

function crew(name: string, [captain, mate, hand]: string[]) {
  const fighters = [
    { name: captain, profile: "Major Abelii", items: ["Dussack", "Rum"] },
    { name: mate, profile: "Tulipe", items: ["Treasure Map"] },
    { name: hand, profile: "Mathurin", items: ["Ration"] },
  ];
  return { game: "briskars", name, faction: "Sundars", budget: 300, fighters };
}

interface Shown {
  warbands: { name: string; purse: number; won: number; fighters: Record<string, unknown>[] }[];
}

async function shown(app: Muster, campaign: string, name: string) {
  const { warbands } = JSON.parse((await app.muster("campaign", "show", campaign, "--json")).stdout) as Shown;
  return warbands.find((warband) => warband.name === name);
}

async function look(app: Muster, name: string) {
  await app.screenshot(`campaign-${name}`);
  expect(await app.axe()).toEqual([]);
}

test("a Spadassin season of two games, with a promotion", async () => {
  const app = await launch({ lang: "en", size: [1024, 560] });
  await app.click("Campaigns");
  await app.click("New campaign");
  await app.fill("Name", "Spring 1625");
  await app.click("Spadassin");
  await app.click("Start the campaign");
  for (const [list, player] of [
    [LAMES, "Anne"],
    [GARDE, "Louis"],
  ] as const) {
    await app.click("Add a warband");
    await app.fill("Player", player);
    await app.upload(app.write("list.json", list), "dialog input[type=file]");
    await app.click("Join the campaign");
    await app.waitFor(`${list.name} joins the campaign`);
  }

  await app.click("Report a game");
  await app.click("Les Lames");
  await app.fill("Prize die", "4");
  await app.select("Fell to: Jussac", "Planchet");
  await app.fill("Duels: Athos", "1");
  await app.fill("Advance: Tréville", "13");
  await app.waitFor("2D6 cannot give 13");
  await app.fill("Advance: Tréville", "7");
  await app.fill("Advance: Planchet", "6");
  await app.fill("Further roll: Planchet", "11");
  await app.select("Choice: Planchet", "Fate 0 → 1");
  for (const name of ["Athos", "Porthos", "Cahusac", "Biscarat", "Bernajoux"])
    await app.fill(`Advance: ${name}`, "4");
  await app.fill("Advance: Jussac", "9");
  await app.waitFor("Purse 55 → 75");
  await app.waitFor("becomes a chief");
  // What was typed outlives a change of language.
  await app.waitGone("joins the campaign");
  await app.click("FR");
  await app.waitFor("devient chef");
  await app.screenshot("campaign-report-fr");
  await app.click("EN");
  await app.waitFor("becomes a chief");
  await look(app, "report");
  await app.click("Record the game");

  await app.waitFor("An advance to choose");
  await look(app, "standings");
  await app.click("css=.notice button");
  await app.click("Strength 3 → 4");
  await app.click("Confirm");
  await app.waitGone("An advance to choose");

  await app.click("Report a game");
  await app.click("La Garde");
  await app.click("Cancel");
  await app.click("Resume it");
  await app.select("Outcome: Tréville", "Dead");
  await app.select("Fell to: Tréville", "Cahusac");
  await app.select("New leader", "Planchet");
  await app.fill("Advance: Planchet", "8");
  await app.click("Make the 7 remaining rolls");
  await app.click("Record the game");
  await app.waitFor("2 games");
  const lames = await shown(app, "Spring 1625", "Les Lames");
  expect(lames).toMatchObject({ purse: 75, won: 1, leader: "f4" });
  expect(lames?.fighters[0]).toMatchObject({ alive: false, xp: 20, stats: { strength: 4 } });
  expect(lames?.fighters[3]).toMatchObject({ class: "chief", xp: 21, stats: { fate: 1, endurance: 5 } });

  await app.click("Les Lames", { within: "table" });
  await app.click("Planchet", { within: "table" });
  await app.waitFor("takes the lead");
  await look(app, "warband");
  await app.click("Charts");
  await app.waitFor("Experience of the living");
  await look(app, "charts");
  await app.click("The fallen");
  await app.waitFor("is killed by Cahusac");
  await look(app, "fallen");
  await app.click("Terms");
  await look(app, "terms");
  await app.press("Control+z");
  await app.waitFor("1 game");
  expect((await shown(app, "Spring 1625", "Les Lames"))?.fighters[0]).toMatchObject({ alive: true });
});

test("une saison de Briskars : commerce, correction, partage et conflit", async () => {
  const app = await launch({
    lang: "fr",
    dark: true,
    size: [1024, 560],
    flags: ["--separator", "semicolon"],
    async before(app) {
      await app.muster("campaign", "new", "Archipel", "--game", "briskars", "--purse", "400");
      const crews = [
        crew("Les Murènes", ["Barbe", "Lison", "Mousse"]),
        crew("<b>Œil</b> d’Écume", ["Morgane", "Yann", "Tom"]),
      ];
      for (const list of crews)
        await app.muster("campaign", "join", "Archipel", app.write("crew.json", list));
    },
  });
  const purse = async () => (await shown(app, "Archipel", "Les Murènes"))?.purse;
  await app.click("Campagnes");
  await look(app, "list");
  await app.click("Archipel");
  await app.click("Saisir une partie");
  await app.click("Les Murènes");
  await app.select("Vaincu par : Morgane", "Barbe");
  await app.select("Blessure : Mousse", "Un œil");
  await app.click("Rhum");
  await app.click("Trésor trouvé");
  await app.fill("Total des dés du trésor", "31");
  await app.waitFor("Bourse 111 → 280");
  await look(app, "report-briskars");
  await app.click("Enregistrer la partie");

  await app.click("Les Murènes", { within: "table" });
  await app.click("Recruter");
  await look(app, "hire");
  await app.click("Big Pongo");
  await expect.poll(purse).toBe(80);
  await app.click("Lison", { within: "table" });
  await app.click("Équipement", { within: "[role=tablist]:not([aria-label^=Rubriques])" });
  await app.click("Stylet");
  await app.waitFor("Achat : Stylet");
  await app.click("Sa fiche");
  await app.click("Transmettre Stylet");
  await app.click("Réserve");
  await app.click("Confirmer");
  await app.waitFor("va à la réserve");
  await look(app, "warband-briskars");
  await app.click("Se séparer de Stylet");
  await app.waitFor("prix payé : 8");
  await app.fill("Prix", "3");
  await app.click("Confirmer");
  await expect.poll(purse).toBe(75);
  await app.select("Maître Queux", "Mousse");
  await app.waitFor("devient Maître Queux");
  await app.click("Partager le butin");
  await app.fill("Or à partager", "65");
  await app.waitFor("Bourse 75 → 10");
  await look(app, "share");
  await app.click("Confirmer");
  await app.click("Exporter en CSV");
  expect(readFileSync(await app.saveAs("comptes.csv"), "utf8")).toContain("Vente\u00a0: Stylet;3;75");

  await app.click("Registre");
  await app.click("Parties seulement");
  await app.waitGone("rejoint la campagne");
  await app.click("css=li .line");
  await look(app, "ledger");
  await app.click("Corriger le rapport");
  await app.select("Issue : Morgane", "Debout");
  await app.waitFor("Cela rendrait impossible l'écriture 4");
  await app.select("Issue : Morgane", "En fuite");
  await app.fill("Total des dés du trésor", "41");
  await app.click("Valider la correction");
  await expect.poll(purse).toBe(20);

  // Another computer spends the same gold, one entry later.
  const [file, elsewhere] = [
    app.write("archipel.json", {}),
    ["--data", `${app.write("x", {})}-data`, "campaign"],
  ];
  await app.muster("campaign", "export", "Archipel", "-o", file);
  await app.muster("campaign", "gold", "Archipel", "Les Murènes", "-15", "--reason", "Taverne");
  await app.muster(...elsewhere, "import", file);
  await app.muster(...elsewhere, "player", "Archipel", "Les Murènes", "Anne");
  await app.muster(...elsewhere, "gold", "Archipel", "Les Murènes", "-12", "--reason", "Voiles");
  await app.muster(...elsewhere, "export", "Archipel", "-o", file);
  await app.click("Campagnes");
  await app.upload(file, "main input[type=file]");
  await app.waitFor("Mise de côté");
  await look(app, "conflict");
  await app.click("La garder, et retirer l'autre");
  await expect.poll(purse).toBe(8);
});

test("Khârn-Âges and Argad! seasons, from the library's examples", async () => {
  const app = await launch({ lang: "en", size: [1280, 800] });
  for (const game of ["kharn-ages", "argad"]) {
    const id = await app.call("create_campaign", [game, game, { purse: game === "argad" ? 0 : 500 }]);
    for (const name of ["North", "South", "West"]) {
      const library = await app.call("create_example", [game]);
      await app.call("rename_warband", [library, name]);
      await app.call("campaign_join", [id, { library }, "", false]);
    }
  }
  await app.click("Campaigns");
  await app.click("kharn-ages");
  await app.click("Report a game");
  await app.click("North");
  await app.click("South");
  await app.click("A draw");
  await app.select("Outcome: Dogon I", "Out of action");
  await app.click("Add a carcass: Dogon I", { nth: 1 });
  await app.fill("Carcasses looted: Dogon I", "9");
  await app.waitFor("Loot: Dogon I");
  await look(app, "report-kharn-ages");
  await app.click("Record the game");
  await app.click("South", { within: "table" });
  await app.click("css=tbody button", { nth: 2 });
  await app.click("Equipment", { within: "[role=tablist]:not([aria-label^=Parts])" });
  await look(app, "warband-kharn-ages");
  await app.click("Line-up");
  await look(app, "line-up");
  await app.press("Space", "Enter");
  await app.waitFor("reserve");

  await app.click("Campaigns");
  await app.click("argad");
  await app.click("Report a game");
  await app.click("North");
  await app.click("West");
  await app.click("North", { nth: 1 });
  await app.fill("Loot", "120");
  await app.fill("css=.last input", "3");
  await app.waitFor("loses 3 of the group");
  await look(app, "report-argad");
  await app.click("Record the game");
  await app.click("North", { within: "table" });
  await app.click("Enter a sum");
  await app.type("-20");
  await app.press("Tab");
  await app.type("Rum");
  await app.press("Enter");
  await app.waitFor("−20 coins");
  await look(app, "warband-argad");
  expect(await shown(app, "argad", "North")).toMatchObject({ purse: 100, won: 1, losses: 3 });
});
