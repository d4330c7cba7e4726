import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pdfText, ROOT, type Muster } from "./harness";

const PHOTO = join(ROOT, "src-tauri/icons/512.png");
const pagesOf = (app: Muster) => app.evaluate(() => document.querySelectorAll(".pages svg").length);
const photosIn = (pdf: string) => readFileSync(pdf, "latin1").split("/DCTDecode").length - 1;

/** The texts that the window sets wider than they were measured, so that they reach the border. */
function textsOutside(): string[] {
  const card = document.querySelector(".preview svg");
  const edge = card?.getBoundingClientRect();
  const texts = [...(card?.querySelectorAll("text") ?? [])];
  const outside = (text: Element) =>
    !edge || text.getBoundingClientRect().right > edge.right - edge.width * 0.04;
  return texts.length > 20 ? texts.filter(outside).map((text) => text.textContent) : ["no card"];
}

test("a player gives a fighter his photo, and prints it as he likes", async () => {
  const app = await launch({ lang: "en", size: [1280, 800] });
  await app.click("See an example for Spadassin");
  await expect.poll(() => app.text(".preview")).toContain("D'Artagnan");
  expect(await app.evaluate(textsOutside)).toEqual([]);

  await app.click("css=[role=tab]:last-child");
  await app.upload(app.write("notes.jpg", "not a photo"), "input[accept^=image]");
  await expect.poll(() => app.text()).toContain("notes.jpg: This is not a JPEG, PNG or WebP picture.");
  await app.click("Close");
  await app.drop(PHOTO);
  await app.waitFor("Frame the portrait");
  await app.press("PageUp");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("print-crop");
  await app.click("Keep this portrait");
  await app.waitFor("css=.preview image");
  await app.waitFor("css=.fighter .portrait");
  await app.screenshot("print-builder");

  await app.click("Print");
  await expect.poll(() => pagesOf(app)).toBe(2);
  await app.waitFor("css=.pages image");
  await app.click("Letter");
  await app.click("Two-sided");
  await app.click("List for the organiser");
  await expect.poll(() => pagesOf(app)).toBe(4);
  expect(await app.axe()).toEqual([]);
  await app.click("Save the PDF");
  const pdf = await app.saveAs("band.pdf");
  await app.click("Open");
  await expect.poll(() => app.opened()).toEqual([pdf]);
  expect(await pdfText(pdf)).toMatch(/Roster.*Les Inséparables.*List for the organiser.*Planchet/s);
  // On his front and on his back, but once in the file.
  expect(photosIn(pdf)).toBe(1);

  await app.click("Save for a phone");
  expect(readFileSync(await app.saveAs("band.html"), "utf8")).toContain("data:image/jpeg");

  // The options are remembered.
  await app.relaunch({ lang: "fr", dark: true, size: [1024, 560] });
  await app.click("Les Inséparables");
  await app.click("Imprimer");
  await expect.poll(() => pagesOf(app)).toBe(4);
  expect(await app.axe()).toEqual([]);
  await app.screenshot("print-dark");
  await app.click("Photos");
  await app.waitGone("css=.pages image");
  for (const part of ["Feuille de bande", "Cartes", "Liste pour l'organisateur"]) await app.click(part);
  await expect.poll(() => app.text()).toContain("Rien à imprimer");
});

test("a campaign prints its sheet, and one warband's cards", async () => {
  const example = join(ROOT, "catalog/briskars/example.json");
  const app = await launch({
    lang: "en",
    before: (app) => {
      app.muster("campaign", "new", "Tide", "--game", "briskars", "--purse", "400");
      app.muster("campaign", "join", "Tide", example);
    },
  });
  await app.click("Campaigns");
  await app.click("Tide");
  await app.click("Print the campaign");
  await expect.poll(() => app.text(".pages")).toContain("Standings");
  await app.click("Cards");
  await app.click("Les Murènes", { within: ".choices" });
  await app.waitFor("Save for a phone");
  await expect.poll(() => pagesOf(app)).toBe(2);
  expect(await app.axe()).toEqual([]);
  await app.click("Save the PDF");
  expect(await pdfText(await app.saveAs("tide.pdf"))).toMatch(/Standings.*careers.*account.*Counter/s);
});

test("a player prints a few cards, then only the others, and saves one as a picture", async () => {
  const app = await launch({ lang: "fr", size: [1280, 800] });
  const ticked = () => app.evaluate(() => document.querySelectorAll(".which :checked[type=checkbox]").length);
  await app.click("Voir un exemple pour Spadassin");
  await app.click("Imprimer");
  await app.click("Feuille de bande");
  await app.click("Au choix");
  await app.click("Tout décocher");
  await app.waitFor("Cochez les cartes que vous voulez.");
  await app.click("Planchet", { within: ".which" });
  expect(await ticked()).toBe(1);
  await app.click("Enregistrer en images (PNG)");
  expect(readFileSync(await app.saveAs("planchet.png"), "latin1").slice(1, 4)).toBe("PNG");
  await app.click("Enregistrer le PDF");
  expect(await pdfText(await app.saveAs("one.pdf"))).not.toContain("Athos");
  await app.waitFor("css=.which .since");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("print-chosen");

  await app.click("Modifiées");
  await expect.poll(() => app.text(".pages")).toContain("Athos");
  expect(await app.text(".pages")).not.toContain("Planchet");
  await app.screenshot("print-changed");
  await app.click("Enregistrer le PDF");
  await app.saveAs("others.pdf");
  await expect.poll(() => app.text(".desk")).toContain("Aucune carte n'a changé");
});
