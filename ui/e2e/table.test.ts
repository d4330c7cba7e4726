import { expect, test } from "vitest";
import { launch } from "./harness";

test("Chasse-Partie is scored to a victory, across a restart", async () => {
  const app = await launch({ lang: "en", size: [1024, 700] });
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
