import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pdfText } from "./harness";
import { phones, serve } from "./harness/phones.ts";

const card = (side: number, at: number) => ({
  within: `.sides section:nth-of-type(${side + 1}) fieldset:nth-of-type(${at + 1})`,
});

test("three rounds of Briskars on a phone, with a rule looked up on the way", async () => {
  const club = await serve();
  const tom = await (await phones())(club.invite("Tom"), "fr-FR");
  const stats = { constitution: 4, dexterity: 3, strength: 5, mind: 2, movement: 5, hp: 16 };
  for (const [name, profile, ap] of [
    ["Murènes", "tulipe", 6],
    ["Goélands", "maruti", 5],
  ] as const) {
    const cards = [{ profile, cost: 100, stats: { ...stats, ap } }];
    const list = { game: "briskars", name, faction: "sundars", cards, fighters: [{ profile }] };
    const file = join(club.data, `${profile}.json`);
    writeFileSync(file, JSON.stringify(list));
    await tom.tap("Bandes", "Importer");
    await tom.page.locator("dialog input[type=file]").setInputFiles(file);
    await tom.tap("css=dialog .foot .primary");
    await tom.waitFor("css=.builder");
    await tom.tap("Bandes");
  }
  await tom.tap("Table", "Nouvelle partie", "Murènes", "Goélands", "css=dialog .primary");
  await tom.waitFor("Murènes choisit le camp");
  await tom.tap(["Murènes", { within: "[aria-label='Joue en premier']" }]);
  await tom.waitFor("À Murènes de jouer");
  await tom.look("opening");

  const side = (name: string) => tom.tap([name, { within: ".thumb-bar" }]);
  const left = (label: string) => tom.page.getByRole("slider", { name: label }).getAttribute("aria-valuenow");
  await side("Murènes");
  await tom.tap("Activer", "Assaut");
  await expect.poll(() => left("Points d’action")).toBe("4");
  await tom.page.getByLabel("Cible").selectOption({ label: "Maruti" });
  await tom.waitFor("Chances que Tulipe touche Maruti");
  await tom.page.getByLabel("Cible").evaluate((own) => own.scrollIntoView());
  await tom.look("actions");

  await tom.tap("Règles");
  await tom.fill("Chercher une règle", "couv");
  await expect.poll(() => tom.text("dialog article")).toMatch(/^Couvert .* \+3 en défense/);
  await tom.look("rules");
  await tom.tap("Fermer");

  await side("Goélands");
  await tom.tap("États et carte", "Saignement : un de plus", "États et carte");
  for (const [round, health] of [
    [1, "14"],
    [2, "12"],
    [3, "10"],
  ] as const) {
    await tom.waitFor(`Tour ${round}`);
    await side("Goélands");
    await tom.tap("Activer");
    await expect.poll(() => left("Points de vie")).toBe(health);
    if (round === 3) break;
    await tom.tap("Tour suivant");
    await side("Murènes");
    await tom.tap("Activer", "Botte");
    await expect.poll(() => left("Points d’action")).toBe("3");
  }
  await tom.tap("Annuler");
  await expect.poll(() => left("Points de vie")).toBe("12");
});

test("a Khârn-Âges model acts, takes fright, and its terms lead to the rules", async () => {
  const app = await launch({ size: [1280, 800] });
  const ids = [
    await app.call("create_example", ["kharn-ages"]),
    await app.call("create_example", ["kharn-ages"]),
  ];
  await app.call("table_start", [ids]);
  await app.click("Table");
  await app.click("css=li.panel > button");
  await app.waitFor("A tie: toss a coin for it.");
  await app.click("Activate", card(0, 0));
  await app.waitFor("To play", { within: ".sides section:nth-of-type(2)" });
  await app.click("Let Muster roll");
  await app.select("Target", "1 1");
  await app.waitFor("css=.doings table");
  await app.click("Classic attack");
  await expect.poll(() => app.text(".doings [role=status]")).toMatch(/^Classic attack.* Rolled \d/);
  await app.screenshot("table-actions");
  expect(await app.axe()).toEqual([]);

  await app.click("States and card", card(1, 0));
  await app.click("Fright test");
  await app.click("Failed");
  await app.screenshot("table-fright");
  await app.click("1: faints");
  await app.click("css=a[href='#/rules/zone-of-control']", card(1, 0));
  await expect.poll(() => app.text("dialog .wanted")).toMatch(/^Zone of control/);
  await app.screenshot("rules");
  expect(await app.axe()).toEqual([]);
  await app.click("Play aid (PDF)");
  expect(await pdfText(await app.saveAs("aid.pdf"))).toContain("Lightning shot");
  await app.press("Escape");
  await app.click("Warbands");
  await app.press("F1");
  await app.fill("Search the rules", "assaut");
  await expect.poll(() => app.text("dialog .entries")).toMatch(/^Assault Briskars.* Assault Khârn-Âges/);
});
