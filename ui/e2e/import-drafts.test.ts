import { expect, test } from "vitest";
import { launch } from "./harness";

const BOX = "Paste or type a list, or a share code";

test("the paste box keeps its text and answers through a typo, another screen and a restart", async () => {
  const app = await launch({ lang: "en", size: [1024, 560] });
  await app.click("Import a list");
  await app.fill(BOX, "Goûns, 300 Ko\n1 guerrier mongo + frnde");
  await app.waitFor("Did you mean");
  await app.fill(BOX, "Goûns, 300 Ko\n1 guerrier mongo + fronde");
  await app.waitFor("Which “guerrier mongo” is meant?");
  await app.click("css=.question input", { nth: 2 });
  await app.waitFor("/ 300");
  const text = "Patrol\nGoûns, 400 Ko\n2 dogons\n1 guerrier mongo + fronde";
  await app.fill(BOX, text);
  await app.waitFor("/ 400");
  await app.press("Escape");
  await app.click("Campaigns");

  await app.relaunch();
  await app.click("Warbands");
  await app.click("Import a list");
  await app.waitFor("/ 400");
  expect(await app.value(BOX)).toBe(text);
  expect(await app.text("dialog table")).toContain("Mongo Warrior III");
  await app.screenshot("import-kept");
  await app.click("Add to my warbands");
  await app.waitGone("Add to my warbands");
  await app.click("Warbands");
  await app.click("Import a list");
  expect(await app.value(BOX)).toBe("");

  const code = (name: string, list: string) =>
    app.muster("export", app.write("list.txt", `${name}\n${list}`), "--as", "code").stdout.trim();
  const codes = [code("Eels", "Sundars 300\nMaruti"), code("Rats", "Fangs 300\n2 larbins")];
  await app.drop(
    app.write("codes.txt", `Mine: ${codes[0]}\nMU1:cutoffcutoffcutoffcutoff\nAnd Anne’s: ${codes[1]}`),
    "css=.panes",
  );
  await app.waitFor("Code 2:");
  await app.screenshot("import-codes");
  expect(await app.axe()).toEqual([]);
  await app.click("Add these 2 lists");
  await expect.poll(() => app.value(BOX)).toContain("MU1:cutoff");
  await app.click("Cancel");
  await app.click("Warbands");
  await expect.poll(() => app.text("main")).toMatch(/(?=.*Eels)(?=.*Rats)(?=.*Patrol)/s);
});
