// The little of the WebDriver protocol that the tests need, spoken to WebKitWebDriver.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Desktop, Service } from "./desktop.ts";

export const PATIENCE = Number(process.env.MUSTER_TEST_PATIENCE ?? 45) * 1000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const KEYS: Record<string, string> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  Space: " ",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
  F1: "\uE031",
  F2: "\uE032",
};

export type Handle = Record<typeof ELEMENT, string>;

/** Tries until the attempt gives something truthy without throwing. */
export async function until<T>(what: string, attempt: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 400)) {
    let last = "";
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      last = ` (${String(error)})`;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}${last}`);
    await sleep(pause);
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request<T>(url: string, body?: object): Promise<T> {
  const init = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(3 * PATIENCE) });
  const { value } = (await response.json()) as { value: unknown };
  if (response.ok) return value as T;
  const { error, message } = value as { error: string; message: string };
  throw new Error(`${error}: ${message}`);
}

export class Driver {
  private constructor(
    readonly service: Service,
    private readonly session: string,
    /** When the program was asked for, as `Date.now()` counts. */
    readonly launched: number,
  ) {}

  static async start(desktop: Desktop, binary: string, args: string[], env: NodeJS.ProcessEnv) {
    const port = await freePort();
    const automated = { ...env, TAURI_WEBVIEW_AUTOMATION: "true" };
    const service = desktop.service("WebKitWebDriver", [`--port=${port}`], automated);
    const base = `http://127.0.0.1:${port}`;
    await until("WebKitWebDriver", () => request(`${base}/status`));
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args }, timeouts: { script: 2 * PATIENCE } };
    const launched = Date.now();
    try {
      const made = await request<{ sessionId: string }>(`${base}/session`, { capabilities: { alwaysMatch } });
      return new Driver(service, `${base}/session/${made.sessionId}`, launched);
    } catch (cause) {
      throw new Error(`The window did not open:\n${service.log}`, { cause });
    }
  }

  /** Runs the source of a function in the page, and waits for its promise if it gives one. */
  async execute<T>(source: string, ...args: unknown[]): Promise<T> {
    const script = `const done = arguments[arguments.length - 1], args = [...arguments].slice(0, -1);
      (async () => (${source})(...args))().then(
        (value) => done({ value: value ?? null }),
        (thrown) => done({ thrown: thrown instanceof Error ? String(thrown) : JSON.stringify(thrown) }));`;
    const reply = await this.send<{ value: T; thrown?: string }>("execute/async", { script, args });
    if (reply.thrown) throw new Error(reply.thrown);
    return reply.value;
  }

  send<T>(path: string, body?: object): Promise<T> {
    return request(`${this.session}/${path}`, body);
  }

  async click(element: Handle): Promise<void> {
    await this.send(`element/${element[ELEMENT]}/click`, {});
  }

  async doubleClick(origin: Handle): Promise<void> {
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const pause = { type: "pause", duration: 150 };
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...click, pause, ...click];
    await this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async sendKeys(element: Handle, text: string): Promise<void> {
    await this.send(`element/${element[ELEMENT]}/value`, { text });
  }

  /** Presses each chord in turn. A chord is the keys held together, by name or character. */
  async press(chords: string[][]): Promise<void> {
    const actions = chords.flatMap((chord) => {
      const values = chord.map((key) => KEYS[key] ?? key);
      const down = values.map((value) => ({ type: "keyDown", value }));
      return [...down, ...values.reverse().map((value) => ({ type: "keyUp", value }))];
    });
    await this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
