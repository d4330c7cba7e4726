import { expect, test } from "vitest";
import { launch } from "./harness";

const crew = (name: string, fighters: object[]) => ({ game: "briskars", name, faction: "Sundars", fighters });

test("a Briskars game at the table goes into its campaign's ledger", async () => {
  const app = await launch({
    lang: "en",
    size: [1024, 560],
    before(app) {
      const eels = crew("The Moray Eels", [
        { profile: "Major Abelii", items: ["Dussack", "Rum"] },
        { profile: "Tulipe", items: ["Flintlock pistol"] },
      ]);
      const gulls = crew("The Gulls", [{ profile: "Maruti" }, { profile: "Mathurin" }]);
      app.muster("campaign", "new", "Winter", "--game", "briskars", "--purse", "300");
      app.muster("campaign", "join", "Winter", app.write("eels.json", eels));
      app.muster("campaign", "join", "Winter", app.write("gulls.json", gulls));
    },
  });
  const ledger = () => {
    const shown = JSON.parse(app.muster("campaign", "show", "Winter", "--json").stdout) as {
      warbands: { name: string; purse: number; won: number; fighters: { cost: number }[] }[];
    };
    return shown.warbands.find(({ name }) => name === "The Moray Eels");
  };
  const purse = ledger()?.purse ?? NaN;
  const card = (side: number, at: number) => ({
    within: `.sides section:nth-of-type(${side + 1}) fieldset:nth-of-type(${at + 1})`,
  });

  await app.click("Table");
  await app.click("New game");
  await app.select("Warbands from", "Winter");
  await app.click("The Moray Eels");
  await app.click("The Gulls");
  expect(await app.axe()).toEqual([]);
  await app.click("Start");

  await app.click("Activate", card(0, 0));
  await app.click("css=[aria-label=Rum] span");
  await app.click("css=input", card(1, 1));
  await app.type("14");
  await app.press("Enter");
  await app.click("css=[data-box='9']", card(1, 1));
  await app.waitFor("He was hurt, and is below 10 HP.");
  await app.click("Passed");
  await app.click("Next round");
  await app.waitFor("Round 2");

  await app.relaunch({ dark: true });
  await app.click("Table");
  await app.click("css=li.panel > button");
  await app.waitFor("Round 2");
  await app.click("css=[data-box='2']", card(1, 1));
  await app.press("Home");
  await app.waitFor("Who took Mathurin out?");
  await app.screenshot("table-who");
  expect(await app.axe()).toEqual([]);
  await app.click("Tulipe");
  await app.waitFor("Out of action · by Tulipe");
  await app.waitFor("He is the last one standing.");
  await app.click("Failed");
  await app.waitFor("Prostrate");
  await app.screenshot("table-morale");
  expect(await app.axe()).toEqual([]);
  await app.press("Control+z");
  await app.waitGone("Prostrate");

  await app.click("End the game");
  await app.click("The Moray Eels");
  await app.click("End the game");
  await app.waitFor("Report of a game");
  await app.screenshot("table-report");
  await app.click("Record the game");
  await expect.poll(() => ledger()?.won).toBe(1);
  // Mathurin's 45 gold go to the crew that took him out, and the Major's rum is drunk.
  expect(ledger()?.purse).toBe(purse + 45);
  expect(ledger()?.fighters[0]?.cost).toBe(148);

  await app.click("Table");
  await app.click("css=li.panel > button");
  await app.waitFor("This game is in the campaign's ledger.");
});

test("Chasse-Partie is scored to a victory, across a restart", async () => {
  const app = await launch({ lang: "en", size: [1024, 560] });
  const tap = async (...cards: string[]) => {
    for (const card of cards) await app.click(card, { within: "[role=toolbar]" });
  };
  await app.click("Table");
  await app.click("Score Chasse-Partie");
  await app.fill("Player 1", "Anne");
  await app.fill("Player 2", "<b>Tom</b>");
  await app.click("Start");

  await tap("Captain (yellow)");
  await tap("Captain (red)", "Cook (red)", "Fighter (red)", "Cook (blue)", "Gunner (mercenary)");
  await app.waitFor("Anne takes the loot with the highest value, 16.");
  await app.waitFor("4 gold, doubled by the captain");
  await app.click("css=.crews .head", { nth: 1 });
  await tap("Captain (red)");
  await app.waitFor("Captain (red): the deck has only 1.");
  await app.click("Close");
  await tap("Captain (blue)", "Gunner (blue)");
  await app.waitFor("A tie at 16: Anne takes the loot with the most cards of one faction.");
  await app.click("Penalties: one more");
  await app.waitFor("<b>Tom</b> takes the loot with the highest value, 16.");
  await app.screenshot("chasse-partie");
  expect(await app.axe()).toEqual([]);
  await app.press("Control+z");
  await app.waitFor("A tie at 16");
  await app.click("End the round");
  await app.waitFor("6 / 18 gold");

  await app.relaunch({ lang: "fr", dark: true });
  await app.click("Table");
  await app.click("css=li.panel > button");
  await app.waitFor("Manche 2");
  await tap("Capitaine (rouge)", "Canonnier (bleu)");
  await app.click("Finir la manche");
  await app.waitFor("12 / 18 PO");
  await tap("Capitaine (bleu)", "Canonnier (bleu)");
  await app.screenshot("chasse-partie-dark");
  await app.click("Finir la manche");
  await app.waitFor("Anne gagne la partie avec 18 PO !");
  await app.screenshot("chasse-partie-won");
  expect(await app.axe()).toEqual([]);
});
