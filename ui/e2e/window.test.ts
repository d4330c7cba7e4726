import { expect, test } from "vitest";
import { launch, program, until } from "./harness";
import { invoke } from "./harness/page.ts";

test("the page can run no stray script, and reach no other command", async () => {
  const app = await launch();
  await app.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "document.title = 'ran'" });
    document.head.append(script);
  });
  await expect.poll(() => app.mishaps()).toEqual([expect.stringContaining("script-src")]);
  expect(await app.evaluate(() => document.title)).toBe("Muster");

  for (const command of ["plugin:dialog|open", "plugin:window|title", "plugin:event|emit"]) {
    await expect(app.evaluate(invoke, command, {})).rejects.toThrow(/not allowed/);
  }
});

test("each data folder has one window", async () => {
  const app = await launch();
  await app.desktop.run(program("muster-desktop"), "--data", app.data);
  expect(await app.desktop.windows("^Muster$")).toHaveLength(1);

  app.desktop.service(program("muster-desktop"), ["--data", app.path("another club")]);
  await until("a second window", async () => (await app.desktop.windows("^Muster$")).length === 2);
});
