import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, pdfText, type Muster } from "./harness";
import { phones, serve } from "./harness/phones.ts";

const PLAYERS = ["Anne", "Bastien", "Chloé", "David", "Erwan", "Fanny", "Gaël", "Hugo", "Inès"];
const CREWS = [
  "Murènes",
  "Goélands",
  "Congres",
  "Sternes",
  "Oursins",
  "Cormorans",
  "Étrilles",
  "Fous",
  "Vives",
];

function crew(name: string) {
  const fighters = [
    { profile: "Major Abelii", items: ["Dussack", "Rum"] },
    { profile: "Tulipe", items: ["Treasure Map"] },
    { profile: "Mathurin", items: ["Ration"] },
  ];
  return { game: "briskars", name, faction: "Sundars", budget: 300, fighters };
}

interface Shown {
  warbands: { name: string; points: number; objectives: number; won: number }[];
  rounds: { tables: { warbands: string[] }[]; bye: string }[];
}

async function look(app: Muster, name: string) {
  await app.screenshot(`tournament-${name}`);
  expect(await app.axe()).toEqual([]);
}

test("nine players through three rounds, from a pasted thread to printed standings", async () => {
  const app = await launch({ size: [1280, 800] });
  const shown = () => JSON.parse(app.muster("campaign", "show", "Open de Brest", "--json").stdout) as Shown;
  await app.click("Campaigns");
  await app.click("New campaign");
  await app.fill("Name", "Open de Brest");
  await app.click("Tournament");
  await app.click("400 gold, four rounds, 5/3/1");
  await app.fill("css=dialog fieldset.stack input[type=number]", "300");
  await app.fill("Rounds", "3");
  await look(app, "new");
  await app.click("Open the entries");

  const code = (list: object) =>
    app.muster("export", app.write("list.json", list), "--as", "code").stdout.trim();
  const over = crew("Murènes");
  over.fighters.push({ profile: "Maruti", items: [] });
  const thread = [
    `[14/03/2026 18:02] Anne : ${code(over)}`,
    "[14/03/2026 18:03] Hugo : Trop cher, Anne !",
    ...PLAYERS.map(
      (who, at) =>
        `[14/03/2026 19:1${at}] ${who} : ${code(crew(CREWS[at] ?? ""))}\nClub : ${at < 4 ? "Brest" : "Vannes"}`,
    ),
  ].join("\n");
  await app.waitFor("A chat thread");
  await app.evaluate((text: string) => {
    const box = document.querySelector("textarea") as HTMLTextAreaElement;
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  }, thread);
  await app.click("Check the lists");
  await app.waitFor("a later list came");
  await look(app, "entries");
  await app.relaunch();
  await app.click("Campaigns");
  await app.click("Open de Brest");
  await app.click("Enter 9 lists");
  await app.click("On to the rounds");

  const points = new Map(CREWS.map((name) => [name, 0]));
  const add = (name = "", more: number) => points.set(name, (points.get(name) ?? 0) + more);
  for (const round of [1, 2, 3]) {
    await app.click(`Pair round ${round}`);
    await app.click("css=dialog .foot .primary");
    await app.waitFor("4 results are awaited.");
    const { tables, bye } = shown().rounds[round - 1] ?? { tables: [], bye: "" };
    add(bye, 5);
    if (round === 1) {
      await app.select("Scenario", "three-crossroads");
      await app.click("Start the clock");
      await app.waitFor("css=[role=timer]");
      await app.click("Result slips");
      expect(await pdfText(await app.saveAs("slips.pdf"))).toContain("Table 4 · Round 1 · Three Crossroads");
      await app.click("Projector");
      await look(app, "projector");
      await app.click("Close");
    }
    await app.fill("css=.tables input", "");
    for (const [at, { warbands }] of tables.entries()) {
      const scores = at === 3 ? [2, 2] : [7, at];
      await app.type(`${scores[0]}`);
      await app.press("Tab");
      await app.type(`${scores[1]}`);
      if (round === 1 && at === 2) await look(app, "round");
      await app.press("Enter");
      await expect
        .poll(() => app.evaluate(() => document.querySelectorAll(".tables p.result").length))
        .toBe(at + 1);
      warbands.forEach((name, side) => add(name, at === 3 ? 3 : side ? 1 : 5));
    }
  }
  await app.click("Final standings");
  await look(app, "standings");
  const { warbands, rounds } = shown();
  expect(new Map(warbands.map(({ name, points }) => [name, points]))).toEqual(points);
  expect(new Set(rounds.map(({ bye }) => bye)).size).toBe(3);
  expect(
    new Set(rounds.flatMap(({ tables }) => tables.map((own) => own.warbands.toSorted().join()))).size,
  ).toBe(12);

  await app.click("css=td.rank button", { nth: 8 });
  await app.fill("Points + or −", "20");
  await app.fill("Reason", "Painting");
  await look(app, "points");
  await app.press("Enter");
  await expect.poll(() => app.text("tbody tr:first-child")).toContain(warbands[8]?.name);
  await app.click("Share or print");
  await app.waitFor("Copy for a chat");
  await look(app, "story");
  await app.click("PDF");
  expect(await pdfText(await app.saveAs("standings.pdf"))).toMatch(
    new RegExp(`1\\. ${warbands[8]?.name}.*Tie-break 1, Defeated`, "s"),
  );
  await app.click("Spreadsheet");
  expect(
    readFileSync(await app.saveAs("standings.csv"), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(10);
}, 240_000);

test("players send their lists, see their table and agree on a result from their phones", async () => {
  const club = await serve();
  const phone = await phones();
  const organiser = await phone(club.invite("Olive", "--organiser"), "fr-FR");
  await organiser.tap("Campagnes", "Nouvelle campagne");
  await organiser.fill("Nom", "Open");
  await organiser.tap("Tournoi");
  await organiser.look("tournament-new");
  await organiser.tap("Ouvrir les inscriptions");
  const players = [];
  for (const [at, name] of PLAYERS.slice(0, 2).entries()) {
    const player = await phone(club.invite(name), "fr-FR");
    await player.tap("Campagnes", "Open");
    // The second list takes the place of the first.
    for (const list of ["Brouillon", CREWS[at] ?? ""]) {
      const file = join(club.data, "list.json");
      writeFileSync(file, JSON.stringify(crew(list)));
      await player.tap("Envoyer ma liste");
      await player.page.locator("dialog input[type=file]").setInputFiles(file);
      await player.tap("Inscrire cette liste");
      await expect.poll(() => player.text("tbody")).toContain(list);
    }
    players.push(player);
  }
  const [anne, bastien] = players as [typeof organiser, typeof organiser];
  await organiser.waitFor("Inscrits : 2");
  await organiser.look("tournament-entries");
  await organiser.tap("Passer aux rondes", "Apparier la ronde 1", "css=dialog .foot .primary");
  await organiser.page.getByLabel("Scénario").selectOption("the-messenger");
  await organiser.look("tournament-round");
  await anne.waitFor("Le messager");
  expect(await anne.text("section.notice")).toMatch(/Ronde 1.: table 1 Contre Bastien · Goélands/);
  expect(await anne.text()).not.toContain("Envoyer ma liste");
  await anne.look("tournament-own-table");

  await anne.tap("Jouer");
  await bastien.tap("css=.notice.unsure .primary");
  await anne.tap("css=details.panel > summary");
  await anne.page
    .getByRole("button", { name: /est passé.*un de plus/ })
    .filter({ visible: true })
    .click();
  await expect.poll(() => bastien.text(".points")).toMatch(/^(4 – 0|0 – 4)$/);
  await anne.look("tournament-score");
  await anne.tap("Terminer la partie", "css=dialog .foot .primary");
  await anne.waitFor("css=.report");
  await anne.look("tournament-report");
  await anne.tap("css=.record");
  await organiser.tap("Confirmer");
  await organiser.waitFor("Victoire\u00a0: Anne");
  await expect.poll(() => anne.text("tbody tr:first-child")).toMatch(/^1 Murènes Anne.* 3 1 0 0$/);
  await anne.look("tournament-standings");
}, 180_000);
