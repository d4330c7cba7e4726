import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, ROOT } from "./harness";
import { phones, serve } from "./harness/phones";

const CREW = {
  game: "briskars",
  name: "Eels",
  faction: "Sundars",
  budget: 300,
  fighters: [{ profile: "Augure", spells: ["Wall"] }, { profile: "Tulipe" }],
};

/** A made-up card, field by field: `|` is Tab. */
const AUGURE = [
  "4|3|4|5|4|7|18",
  "1|6|2|3",
  "Staff|2|S|||y",
  "Sweep||3||Knocks down",
  "Pistol|y|2|1D5|4|7||2|",
  "",
  "Omen|1|Roll one die again",
  "",
  "1|||||||| ",
].join("|");

test("a whole card takes under 150 keys, and Enter walks through what the list lacks", async () => {
  const app = await launch({ lang: "en", size: [1280, 800] });
  await app.drop(app.write("eels.json", CREW));
  await app.click("Add to my warbands");
  await app.click("Fill in the card");
  await app.waitFor("Next: Wall, then 1 more.");
  await app.screenshot("card-form-empty");
  let keys = 0;
  const copy = async (card: string) => {
    for (const [at, value] of card.split("|").entries()) {
      if (at) await app.press("Tab");
      if (value) await app.type(value);
    }
    keys += card.length + 1;
  };
  await copy(AUGURE);
  await app.screenshot("card-form-filled");
  expect(await app.axe()).toEqual([]);
  await app.press("Enter");
  // 150 keys are a minute at 30 words a minute.
  console.log(`A whole card takes ${keys} keys.`);
  expect(keys).toBeLessThan(150);

  await app.waitFor("Next: Tulipe.");
  await copy("4||2|1|4|16|p||A wall rises.|||6||||||| ");
  await app.screenshot("card-form-spell");
  await app.press("Enter");
  await expect.poll(() => app.text("#card-entry")).toBe("Tulipe");
  await app.upload(join(ROOT, "docs/images/sheet.png"), ".photo input[type=file]");
  await app.waitFor("css=.photo img");
  await app.screenshot("card-form-photo");
  await app.click("Keep these values");
  await app.waitGone("css=#card-entry");

  const pack = JSON.parse(app.muster("catalog", "export", "briskars", "--name", "Mine").stdout) as {
    cards: object[];
  };
  expect(pack.cards).toMatchObject([
    {
      profile: "augure",
      stats: { hp: 18, armour_boxes: 3, melee_ap: 2, shot_long: 7, shot_rate: 2, ability_1_ap: 1 },
      texts: { thrust_note: "Knocks down", shot: "1D5", ability_1_text: "Roll one die again" },
      firearm: true,
      limit: 1,
      ways: ["symbiosis"],
    },
    { spell: "wall", cost: 6, stats: { rounds: 2, rate_rounds: 4 }, reminder: "A wall rises." },
  ]);

  await app.click("Catalogue");
  await app.fill("Search cards", "augure");
  await expect.poll(() => app.text("section.panel h2")).toBe("Augure");
  await app.click("Edit");
  expect(await app.value("Ability 1 text")).toBe("Roll one die again");
  await app.screenshot("card-form-catalogue");
  expect(await app.axe()).toEqual([]);
});

test("a club's player copies a weapon and an ability on his phone, and the organiser reads them", async () => {
  const club = await serve();
  const open = await phones();
  const anne = await open(club.invite("Anne"), "fr-FR");
  await anne.tap("css=.example");
  await anne.tap("Tulipe", "css=.summary .notice.unsure");
  await anne.fill("Constitution", "4");
  await anne.look("card-form-top");
  await anne.fill("Nom de l’arme de tir", "Pétoire");
  await anne.fill("Tir", "1D10+2");
  await anne.look("card-form-weapons");
  await anne.fill("Capacité 1", "Feinte");
  await anne.fill("Texte de la capacité 1", "Relance une esquive.");
  await anne.look("card-form-abilities");
  await anne.tap("Carte suivante");
  await expect.poll(() => anne.text("#card-entry")).toBe("Mathurin");
  const olga = await open(club.invite("Olga", "--organiser"));
  await olga.tap("More", "Club");
  await olga.waitFor("Relance une esquive.");
});
