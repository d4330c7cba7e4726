// Seeing before buying: cards on pointing, the gear table, and rows that stay put.

import { expect, test } from "vitest";
import { launch, type Muster } from "./harness";
import { phones, serve } from "./harness/phones.ts";

const RECRUITS = { within: "[aria-labelledby=recruit]" };
const CREW = { within: "[aria-labelledby=crew]" };
const OPTIONS = { within: "[role=tabpanel]" };

const rows = (app: Muster) =>
  app.evaluate(() =>
    [...document.querySelectorAll("[role=tabpanel] .take .name")].map((name) => name.textContent),
  );

async function pointAt(app: Muster, label: string, where: object) {
  // A card does not show for a row that is replaced meanwhile, so the list must be at rest.
  await app.waitFor("css=.builder[data-awaited='0']");
  await app.waitFor(label, where);
  await app.evaluate(async (label: string) => {
    const button = () =>
      [...document.querySelectorAll<HTMLElement>("button.take")].find((own) =>
        (own.ariaLabel ?? own.innerText).startsWith(label),
      );
    button()?.scrollIntoView({ block: "nearest" });
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    button()?.dispatchEvent(new PointerEvent("pointerenter", { pointerType: "mouse" }));
  }, label);
}

test("a player sees a recruit's card and what armour would change, and sorts the weapons", async () => {
  const app = await launch({ lang: "fr", size: [1280, 800] });
  await app.click("Voir un exemple pour Khârn-Âges");
  await app.waitFor("css=.preview svg");
  await app.screenshot("offers");
  const room = await app.evaluate(() => {
    const list = document.querySelector("[role=tabpanel] .list") as Element;
    return list.clientHeight / (list.querySelector(".take") as Element).clientHeight;
  });
  expect(room).toBeGreaterThanOrEqual(12);
  expect(await app.has("css=[data-count='1/1']", RECRUITS)).toBe(true);

  await pointAt(app, "Guerrier Mongo III", RECRUITS);
  await app.waitFor("css=.peek svg");
  expect(await app.evaluate(() => document.querySelector(".peek svg")?.textContent)).toContain("Mongo");
  await app.screenshot("offers-recruit");
  await app.press("Escape");
  await app.waitGone("css=.peek");

  await app.click("Guerrier Mongo II", CREW);
  await pointAt(app, "Armure de cuir", OPTIONS);
  await expect.poll(() => app.text(".peek")).toMatch(/Armure – → .*Coût 79 → 90/);
  await app.screenshot("offers-armour");
  await app.press("Escape");

  await app.click("Filtrer par valeurs");
  await app.select("Mains", "≤ 1");
  await app.select("Dégâts", "≥ +1");
  await app.click("Trier par : Prix");
  const cheapest = await rows(app);
  expect(cheapest[0]).toBe("Hache");
  await app.click("Trier par : Prix");
  expect((await rows(app))[0]).not.toBe("Hache");
  expect(await rows(app)).not.toContain("Gourdin");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("offers-filtered");
});

test("an offer stays under the pointer when a section comes above it, and a gun asks for its gunner", async () => {
  const app = await launch({ lang: "en" });
  await app.click("See an example for Khârn-Âges");
  await app.click("Dogon I", CREW);
  await app.waitFor("Short Bow", OPTIONS);
  const place = () =>
    app.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const list = document.querySelector("[role=tabpanel] .list") as Element;
      const row = [...list.querySelectorAll("li")].find((li) => li.innerText.startsWith("Short Bow"));
      return { top: row?.getBoundingClientRect().top ?? NaN, scrolled: list.scrollTop };
    });
  await app.evaluate(() => {
    const rows = [...document.querySelectorAll<HTMLElement>("[role=tabpanel] li")];
    rows.find((li) => li.innerText.startsWith("Short Bow"))?.scrollIntoView({ block: "center" });
  });
  const before = await place();
  await app.click("Short Bow", OPTIONS);
  await app.waitFor("Short Bow", { within: ".fighter.selected" });
  await expect.poll(async () => (await place()).scrolled - before.scrolled).toBeGreaterThan(10);
  expect(Math.abs((await place()).top - before.top)).toBeLessThan(2);

  await app.doubleClick("Leather Armour", OPTIONS);
  expect((await app.text(".fighter.selected")).match(/Leather Armour/gi)).toHaveLength(1);

  await app.click("Warbands");
  await app.click("See an example for Briskars");
  await app.fill("Search profiles", "bone");
  await app.click("Bone Breaker", RECRUITS);
  await app.waitFor("Who is its gunner?");
  await app.screenshot("offers-gunner");
});

test("on a phone, a long press shows the card and hires nobody", async () => {
  const club = await serve();
  const phone = await (await phones())(club.invite("Zoé"), "fr-FR");
  await phone.tap("Bandes", "Voir un exemple pour Khârn-Âges", "Recruter");
  await phone.look("offers-recruits");
  const box = await phone.page.getByLabel(/^Guerrier Mongo III/).boundingBox();
  const touch = await phone.page.context().newCDPSession(phone.page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: box.x + 20, y: box.y + 20 }],
  });
  await phone.waitFor("css=dialog [role=img]");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await phone.look("offers-pressed");
  expect(await phone.text("[data-total]")).toBe("298");
  await phone.tap("Recruter (+90)");
  await expect.poll(() => phone.text("[data-total]")).toBe("388");

  await phone.tap(["Guerrier Mongo III", { within: ".thumb-bar" }], "Filtrer par valeurs");
  await phone.look("offers-filters");
  await phone.waitFor("Gourdin");
  await phone.look("offers-gear");
});
