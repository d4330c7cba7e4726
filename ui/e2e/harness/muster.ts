// The real window, as a player meets it.

import axe from "axe-core";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Desktop } from "./desktop.ts";
import { Driver, type Handle, until } from "./driver.ts";
import { program, SCREENSHOTS } from "./files.ts";
import * as page from "./page.ts";

export interface Launch {
  /** English unless said; null gives no `--lang`. */
  lang?: "en" | "fr" | null;
  /** Whether the system asks for a dark theme. */
  dark?: boolean;
  size?: [width: number, height: number];
  /** The screen's size, if it is a small one. */
  screen?: [width: number, height: number];
  /** Files named on the command line. */
  files?: string[];
  /** Further flags. */
  flags?: string[];
  /** Prepares the data folder before the window first opens. */
  before?: (app: Muster) => unknown;
}

/** Narrows a search: inside a CSS selector, or to the nth match from 0. */
type Where = Pick<page.Query, "within" | "nth">;

const MAIN_WINDOW = "^Muster$";

export class Muster {
  readonly desktop = new Desktop();
  readonly data = this.path("data");
  /** Clicks so far, choices in a list included. A test may set it back to 0. */
  clicks = 0;
  #options: Launch = {};
  #driver?: Driver;
  #mishaps: string[] = [];

  get driver(): Driver {
    if (!this.#driver) throw new Error("The window is not open");
    return this.#driver;
  }

  /** A path in the test's own folder. */
  path(name: string): string {
    return join(this.desktop.folder, name);
  }

  /** Writes a file in the test's own folder, an object as JSON, and gives its path. */
  write(name: string, content: string | Uint8Array | object): string {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(this.path(name), raw ? content : JSON.stringify(content));
    return this.path(name);
  }

  /** Runs the command line on the same data, in the test's own folder. */
  muster(...args: string[]): { status: number | null; stdout: string; stderr: string } {
    const env = { ...this.desktop.env, MUSTER_DATA: this.data };
    return spawnSync(program("muster"), args, { env, cwd: this.desktop.folder, encoding: "utf8" });
  }

  /** Ends the program without warning, as a crash would. */
  async quit(): Promise<void> {
    if (!this.#driver) return;
    this.#mishaps = await this.mishaps();
    await this.#driver.service.stop();
    this.#driver = undefined;
  }

  /** Quits, and opens the window again on the same data. */
  async relaunch(changes: Launch = {}): Promise<void> {
    await this.quit();
    this.#options = { ...this.#options, files: [], ...changes };
    const { lang = "en", dark, size, files = [], flags = [] } = this.#options;
    const args = ["--data", this.data, ...(lang ? ["--lang", lang] : []), ...flags, ...files];
    const env = { GTK_THEME: dark ? "Adwaita:dark" : "Adwaita" };
    this.#driver = await Driver.start(this.desktop, program("muster-desktop"), args, env);
    await until("the first page", () => this.text());
    this.#mishaps = await this.mishaps();
    // There is no window manager to give it the keyboard.
    await this.desktop.xdotool("windowfocus", await this.#window());
    if (size) await this.resize(...size);
  }

  /** Runs a function in the page. It sees its arguments, and nothing else of the test. */
  evaluate<A extends unknown[], T>(action: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    return this.driver.execute(String(action), ...args);
  }

  /** Calls one of the app's commands as the page would: quick for setting a scene. */
  call<T = unknown>(name: string, args: object = {}): Promise<T> {
    return this.evaluate(page.invoke, "call", { name, args }) as Promise<T>;
  }

  /** Clicks by visible text, label or `css=SELECTOR`, as soon as it is there and enabled. */
  async click(target: string, where: Where = {}): Promise<void> {
    await this.#ready();
    await this.#with({ target, kind: "control", ...where }, async (element) => {
      if (await this.driver.execute("(e) => e.matches(':disabled')", element)) throw new Error("disabled");
      await this.driver.execute(String(page.pauseIfSameSpot), element);
      await this.driver.click(element);
    });
    this.clicks += 1;
  }

  /** Two clicks on one spot of the screen, whatever has come under the pointer after the first. */
  async doubleClick(target: string, where: Where = {}): Promise<void> {
    await this.#ready();
    await this.#with({ target, kind: "control", ...where }, async (element) => {
      await this.driver.execute(String(page.pauseIfSameSpot), element);
      await this.driver.doubleClick(element);
    });
    await this.#ready();
  }

  /** Replaces the text of the field with that label or placeholder. The focus stays there. */
  async fill(target: string, text: string, where: Where = {}): Promise<void> {
    await this.#with({ target, kind: "field", ...where }, (element) =>
      this.driver.execute(
        "(e) => { e.focus(); if (document.activeElement !== e) throw 'no focus' }",
        element,
      ),
    );
    await this.press("Control+a");
    await (text ? this.type(text) : this.press("Backspace"));
  }

  /** Types wherever the focus is. */
  async type(text: string): Promise<void> {
    await this.#ready();
    // Keys are slow and cannot give every character, so long or unusual text goes in as a paste does.
    if (/^[a-z0-9 ]{1,12}$/.test(text)) await this.driver.press([...text].map((key) => [key]));
    else await this.evaluate((text) => document.execCommand("insertText", false, text), text);
  }

  /** `press("Tab", "Control+z", "Enter")` */
  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      await this.#ready();
      await this.driver.press([chord.split(/\+(?=.)/)]);
    }
  }

  /** Chooses an option of a `<select>` by its text or value. */
  async select(target: string, option: string, where: Where = {}): Promise<void> {
    await this.#with({ target, kind: "field", ...where }, async (element) => {
      const chosen = await this.driver.execute(String(page.chooseOption), element, option);
      if (!chosen) throw new Error(`no option "${option}"`);
    });
    this.clicks += 1;
  }

  /** The value of a field. */
  value(target: string, where: Where = {}): Promise<string> {
    return this.#with({ target, kind: "field", ...where }, (e) => this.driver.execute("(e) => e.value", e));
  }

  /** The text on show, with plain spaces and apostrophes. */
  text(selector = "body"): Promise<string> {
    return this.evaluate(page.visibleText, selector);
  }

  /** Whether that text, label or `css=SELECTOR` is on show now. */
  async has(target: string, where: Where = {}): Promise<boolean> {
    return Boolean(await this.#locate({ target, kind: "any", ...where }));
  }

  async waitFor(target: string, where: Where = {}): Promise<void> {
    await this.#with({ target, kind: "any", ...where }, () => Promise.resolve());
  }

  async waitGone(target: string, where: Where = {}): Promise<void> {
    await until(`"${target}" to go`, async () => !(await this.has(target, where)));
  }

  async resize(width: number, height: number): Promise<void> {
    await this.desktop.xdotool("windowsize", await this.#window(), String(width), String(height));
    const fits = (width: number, height: number) => innerWidth === width && innerHeight === height;
    await until(`a window of ${width} × ${height}`, () => this.evaluate(fits, width, height));
  }

  /** Writes `target/screenshots/NAME.png`, and gives its path. */
  async screenshot(name: string): Promise<string> {
    await this.evaluate(page.settled);
    mkdirSync(SCREENSHOTS, { recursive: true });
    const path = join(SCREENSHOTS, `${name}.png`);
    writeFileSync(path, await this.driver.send<string>("screenshot"), "base64");
    return path;
  }

  /** Answers the system's save dialog with a file in the test's own folder; gives its path once written. */
  async saveAs(name: string): Promise<string> {
    const path = this.path(name);
    rmSync(path, { force: true });
    await this.#inDialog(["key", "ctrl+a"], ["type", "--delay", "5", path], ["key", "Return"]);
    await until(`${name} to be written`, () => existsSync(path));
    return path;
  }

  async cancelSave(): Promise<void> {
    await this.#inDialog(["key", "Escape"]);
  }

  /** The files that the system's viewer was asked to open. */
  opened(): string[] {
    const log = this.desktop.openedLog;
    return existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
  }

  /** Gives a file to an `<input type=file>`, hidden or not: the last that fits, or the open dialog's. */
  async upload(path: string, selector = "input[type=file]"): Promise<void> {
    const last = `(s) => [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(s)].at(-1)`;
    await this.driver.sendKeys(
      await until(selector, () => this.driver.execute<Handle>(last, selector)),
      path,
    );
  }

  /** Drops a file on the page. */
  async drop(path: string, target = "css=main"): Promise<void> {
    const file = [basename(path), readFileSync(path, "base64")];
    await this.#with({ target, kind: "any" }, (e) => this.driver.execute(String(page.dropFile), e, ...file));
  }

  /** What axe-core finds wrong with the screen as it stands: `expect(await app.axe()).toEqual([])`. */
  async axe(): Promise<string[]> {
    if (!(await this.evaluate(() => "axe" in window))) {
      await this.driver.send("execute/sync", { script: axe.source, args: [] });
    }
    await this.evaluate(page.settled);
    return this.evaluate(page.axeViolations);
  }

  /** Takes the uncaught errors and breaches of the security policy since the last call. */
  async mishaps(): Promise<string[]> {
    return [...this.#mishaps.splice(0), ...(this.#driver ? await this.evaluate(page.mishaps) : [])];
  }

  /** An answer that came between aiming and acting would move the rows, or the focus. */
  #ready(): Promise<void> {
    return this.evaluate(page.answered);
  }

  #window(): Promise<string> {
    return until("the window", async () => (await this.desktop.windows(MAIN_WINDOW))[0]);
  }

  async #inDialog(...steps: string[][]): Promise<void> {
    const main = await this.#window();
    const find = async () => (await this.desktop.windows(".")).find((id) => id !== main);
    const dialog = await until("the save dialog", find);
    await this.desktop.xdotool("windowfocus", "--sync", dialog);
    for (const step of steps) await this.desktop.xdotool("sleep", "0.3", ...step);
    await until("the save dialog to close", async () => !(await find()));
    await this.desktop.xdotool("windowfocus", main);
  }

  #locate(query: page.Query): Promise<Handle | null> {
    return this.driver.execute(String(page.locate), query);
  }

  /** Acts on an element, looking for it afresh until the action goes through. */
  async #with<T>(query: page.Query, action: (element: Handle) => Promise<T>): Promise<T> {
    const attempt = async () => {
      const element = await this.#locate(query);
      if (!element) throw new Error(`the page reads: ${(await this.text()).slice(0, 1200)}`);
      return { result: await action(element) };
    };
    return (await until(`"${query.target}"`, attempt)).result;
  }
}
