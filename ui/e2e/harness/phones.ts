// Phones on a club's network: a real browser, plain HTTP, and a name other than localhost.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { Service } from "./desktop.ts";
import { freePort, PATIENCE, until } from "./driver.ts";
import { program, SCREENSHOTS } from "./files.ts";
import * as inPage from "./page.ts";

/** `muster serve` on a fresh data folder, until the test ends. */
export async function serve() {
  const [data, port] = [mkdtempSync(join(tmpdir(), "muster-club-")), await freePort()];
  const address = `http://club.test:${port}`;
  const muster = (...args: string[]) =>
    execFileSync(program("muster"), ["--data", data, ...args], { encoding: "utf8" });
  let service: Service | undefined;
  const start = () => {
    const args = ["--data", data, "serve", "--listen", `127.0.0.1:${port}`, "--address", address];
    return (service = new Service(program("muster"), args, process.env)).firstLine();
  };
  const stop = () => service?.stop();
  onTestFinished(async () => {
    await stop();
    rmSync(data, { recursive: true, maxRetries: 5 });
  });
  await start();
  const invite = (...args: string[]) =>
    (JSON.parse(muster("club", "invite", "--json", ...args)) as { link: string }).link;
  return { data, port, address, muster, invite, start, stop };
}

/** Gives a way to open an address on a new phone. A page that throws fails the test. */
export async function phones() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"];
  const [browser, mishaps, all] = [
    await chromium.launch({ executablePath, args }),
    [] as string[],
    [] as Page[],
  ];
  mkdirSync(SCREENSHOTS, { recursive: true });
  onTestFinished(async ({ task }) => {
    for (const [at, page] of task.result?.state === "fail" ? all.entries() : [])
      await page.screenshot({ path: join(SCREENSHOTS, `failed-phone-${at}.png`) });
    await browser.close();
    expect(mishaps).toEqual([]);
  });
  return async (address: string, locale = "en-GB", colorScheme: "light" | "dark" = "light") => {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      isMobile: true,
      hasTouch: true,
      locale,
      colorScheme,
      ignoreHTTPSErrors: true,
    });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security") && mishaps.push(message.text()),
    );
    all.push(page);
    await page.goto(address);
    return new Phone(page);
  };
}

/** What a thumb would stumble on: a sideways scroll, or a target under 44 px. */
function stumbles(): string[] {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const name = (element: Element) =>
    `${element.tagName}.${element.className} ${element.textContent?.slice(0, 30)}`;
  const scrolls = [scope, ...scope.querySelectorAll("*")].filter(
    (own) => /auto|scroll/.test(getComputedStyle(own).overflowX) && own.scrollWidth > own.clientWidth + 1,
  );
  const targets = [...scope.querySelectorAll("button, select, summary, input, textarea")].map(
    (own) => own.closest("label") ?? own,
  );
  const awkward = targets.filter((own) => {
    const { width, height, left, right } = own.getBoundingClientRect();
    return own.checkVisibility() && (Math.min(width, height) < 43.5 || left < -1 || right > innerWidth + 1);
  });
  return [...scrolls.map((own) => `scrolls: ${name(own)}`), ...awkward.map((own) => `awkward: ${name(own)}`)];
}

export class Phone {
  constructor(readonly page: Page) {}

  async #find(target: string, kind: inPage.Query["kind"], where: Partial<inPage.Query>) {
    const query = JSON.stringify({ target, kind, ...where });
    const locate = `(${String(inPage.locate)})(${query})`;
    return until(`"${target}"`, async () => (await this.page.evaluateHandle(locate)).asElement());
  }

  /** Finds its target as the window's tests do. */
  async tap(...targets: (string | [string, Partial<inPage.Query>])[]): Promise<void> {
    for (const own of targets) {
      const [target, where] = typeof own === "string" ? [own, {}] : own;
      // Two taps on one spot within 400 ms would pass for a double tap.
      await this.page.waitForTimeout(420);
      await (await this.#find(target, "control", where)).tap();
    }
  }

  async fill(target: string, text: string): Promise<void> {
    await (await this.#find(target, "field", {})).fill(text);
  }

  async waitFor(target: string): Promise<void> {
    await this.#find(target, "any", {});
  }

  text(selector = "body"): Promise<string> {
    return this.page.evaluate(inPage.visibleText, selector);
  }

  /** Takes a screenshot, and holds the screen to axe-core and to a thumb. */
  async look(name: string): Promise<void> {
    await this.page.waitForTimeout(300);
    await this.page.evaluate(inPage.settled);
    await this.page.screenshot({ path: join(SCREENSHOTS, `club-${name}.png`) });
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    expect
      .soft(
        [...(await this.page.evaluate(inPage.axeViolations)), ...(await this.page.evaluate(stumbles))],
        name,
      )
      .toEqual([]);
  }
}
