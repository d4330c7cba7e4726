import { expect, test } from "vitest";
import { launch } from "./harness";

test("Back and reload return to the same screen, and a write shows where it belongs", async () => {
  const app = await launch({ before: (app) => app.muster("campaign", "new", "Spring", "--game", "argad") });
  await app.click("See an example");
  const name = await app.value("css=.title input");
  await app.click("Campaigns");
  await app.click("Spring");
  await app.click("Ledger");

  await app.evaluate(() => void setTimeout(() => location.reload()));
  await app.waitFor("Games only");
  await app.press("Alt+ArrowLeft");
  await app.waitGone("Games only");
  await app.press("Alt+ArrowLeft");
  await app.waitFor("New campaign");
  await app.call("create_campaign", { name: "Summer", game: "argad", terms: { purse: 0 } });
  await app.waitFor("Summer");
  await app.press("Alt+ArrowLeft");
  expect(await app.value("css=.title input")).toBe(name);
});
