import { onTestFinished } from "vitest";
import { type Launch, Muster } from "./muster.ts";

export { until } from "./driver.ts";
export { pdfText, program, ROOT } from "./files.ts";
export type { Muster };

/**
 * Opens the real window on a fresh data folder, and closes it when the test ends. A test that fails
 * leaves a screenshot; so does one in which the page threw or broke its security policy, which fails.
 */
export async function launch(options: Launch = {}): Promise<Muster> {
  const app = new Muster();
  onTestFinished(async ({ task }) => {
    try {
      const mishaps = await app.mishaps().catch(() => []);
      if (task.result?.state === "fail" || mishaps.length > 0) {
        const name = `failed-${task.name.replace(/\W+/g, "-").slice(0, 60)}`;
        await app.screenshot(name).then(
          (path) => console.error(`The window at the end: ${path}`),
          () => undefined,
        );
      }
      if (mishaps.length > 0) throw new Error(`The page reported:\n${mishaps.join("\n")}`);
    } finally {
      await app.desktop.stop();
    }
  });
  await app.desktop.start(options.screen);
  await options.before?.(app);
  await app.relaunch(options);
  return app;
}
