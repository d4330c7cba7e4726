import { expect, test } from "vitest";
import { launch } from "./harness";

const CREW = {
  game: "briskars",
  name: "The Moray Eels",
  faction: "Sundars",
  budget: 300,
  fighters: [{ profile: "Major Abelii" }, { profile: "Tulipe", items: ["Pique", "Dussack"] }],
};

type App = Awaited<ReturnType<typeof launch>>;

async function withCrew(options: Parameters<typeof launch>[0]): Promise<App> {
  const app = await launch(options);
  const base64 = Buffer.from(JSON.stringify(CREW)).toString("base64");
  await app.call("import_list", [{ name: "eels.json", base64 }, {}]);
  await app.relaunch(options);
  await app.click("The Moray Eels");
  return app;
}

const total = (app: App) => expect.poll(() => app.text("[data-total]"));

test("one click fixes an error, undo takes it back, and the budget is filled", async () => {
  const app = await withCrew({ lang: "en", size: [1024, 560] });
  await total(app).toBe("237");
  await app.waitFor("Drop Pique from Tulipe");
  await app.screenshot("advice-fixes");
  expect(await app.axe()).toEqual([]);
  await app.click("Drop Pique from Tulipe");
  await total(app).toBe("221");
  await app.waitGone("Drop Dussack from Tulipe");
  await app.click("Undo");
  await total(app).toBe("237");

  await app.click("Fill");
  await app.waitFor("No addition within the budget mends this error");
  await app.click("Close");
  await app.click("Drop Pique from Tulipe");
  await total(app).toBe("221");

  await app.click("Fill");
  await app.waitFor("Take proposal 3");
  await app.screenshot("advice-fill");
  expect(await app.axe()).toEqual([]);
  await app.call("set_owned", ["briskars", "mathurin", 1]);
  await app.click("Only miniatures I own");
  await app.click("Fighters only");
  await app.waitFor("the best list found comes to 266 gold, short of 285");
  await app.click("Anything");
  await app.waitFor("+ Mathurin");
  await app.click("Take proposal 1");
  await expect.poll(() => app.text(".gauge")).toContain("Legal");
  expect(Number(await app.text("[data-total]"))).toBeGreaterThanOrEqual(285);
  await app.click("Undo");
  await total(app).toBe("221");
});

test("the odds ask for what is unknown, and keep it on the cards", async () => {
  const app = await launch({ lang: "en", size: [1024, 560] });
  await app.click("Odds");
  await app.select("Who rolls", "Tulipe");
  await app.select("Who is the target", "Maruti");
  await app.waitFor("Chance that Tulipe hits Maruti");
  await app.waitFor("values are unknown");
  await app.fill("css=[name='fighter.strength']", "4");
  await app.fill("css=[name='target.constitution']", "4");
  await app.waitFor("71.75%");
  await app.fill("css=[name='fighter.damage']", "1D");
  await app.waitFor("is not a damage");
  await app.type("10");
  await app.waitFor("Mean damage");
  await app.screenshot("advice-odds");
  expect(await app.axe()).toEqual([]);

  await app.click("Keep on the cards");
  await app.waitFor("3 values are now in your catalogue");
  const { stdout } = app.muster("odds", "melee", "Tulipe", "Maruti", "--game", "briskars");
  expect(stdout).toContain("71.75");

  await app.click("Khârn-Âges");
  await app.waitFor("3 AP defence");
  await app.click("Morale");
  await app.waitFor("Temerity test");
});

test("in French, two warbands are compared, and one's fighters roll", async () => {
  const options = { lang: "fr", dark: true, size: [1024, 560] } as const satisfies Parameters<
    typeof launch
  >[0];
  const app = await launch(options);
  const id = await app.call("create_example", ["kharn-ages"]);
  const copy = (await app.call("duplicate_warband", [id])) as string;
  await app.call("rename_warband", [copy, "Les Rivaux"]);
  await app.call("edit_warband", [
    copy,
    ((await app.call("open_warband", [copy, null])) as { revision: number }).revision,
    { dismiss: "f1" },
    null,
  ]);
  await app.relaunch(options);
  await app.click("Les Rivaux");
  await app.click("css=.bar .actions .icon", { nth: 2 });
  await app.click("Les Gardiens du gué");
  await app.waitFor("Initiative (somme des niveaux)");
  const rows = await app.evaluate(() =>
    [...document.querySelectorAll("tbody tr")].map((row) =>
      [...row.children].map((cell) => cell.textContent.trim()),
    ),
  );
  expect(rows).toContainEqual(["3", "Effectif", "4"]);
  expect(rows).toContainEqual(["4", "Initiative (somme des niveaux)", "6"]);
  await app.screenshot("advice-compare");
  expect(await app.axe()).toEqual([]);

  await app.click("Retour");
  await app.click("css=button:has(.lucide-dices)", { within: "main" });
  await app.waitFor("Chances que Guerrier Mongo II touche");
  await app.waitFor("Dégâts moyens");
  expect(await app.axe()).toEqual([]);
  await app.screenshot("advice-odds-dark");
  for (const [lang, odds] of [
    ["en", "Odds"],
    ["fr", "Probabilités"],
  ] as const) {
    await app.relaunch({ lang, dark: false, size: [1180, 760] });
    await app.click(odds);
    await app.click("Khârn-Âges");
    await app.click("css=tbody input", { nth: 1 });
    await app.screenshot(`advice.${lang}`);
  }
  await app.click("Spadassin");
  await app.waitFor("Sans parade");
  await app.screenshot("advice-spadassin");
  await app.click("Argad !");
  await app.waitFor("Son jet seul");
  for (const role of ["fighter", "target"]) await app.fill(`css=[name='${role}.class']`, "3");
  await app.waitFor("50 %");
  await app.screenshot("advice-argad");
});
