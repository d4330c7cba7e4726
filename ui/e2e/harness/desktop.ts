// A private desktop for one test: a screen, a session bus and a home folder.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export const run = promisify(execFile);

/** With no service folder, so that the bus starts no portal or other daemon. */
const BUS = `<busconfig><type>session</type><listen>unix:tmpdir=${tmpdir()}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`;

/** A program in its own process group, which ends with `stop` or with the test run, however that ends. */
export class Service {
  readonly #child: ChildProcess;
  /** What it wrote to standard error. */
  log = "";

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv) {
    const watchdog = '"$@" & exec >&-; read -r _; kill 0';
    this.#child = spawn("sh", ["-c", watchdog, "sh", program, ...args], { env, detached: true });
    this.#child.stderr?.on("data", (chunk) => (this.log += String(chunk)));
  }

  /** The id of the process group. */
  get group(): number | undefined {
    return this.#child.pid;
  }

  async firstLine(): Promise<string> {
    let text = "";
    for await (const chunk of this.#child.stdout?.iterator({ destroyOnReturn: false }) ?? []) {
      text += String(chunk);
      if (text.includes("\n")) return text.trim();
    }
    throw new Error(`${this.#child.spawnargs[4]} did not start: ${this.log}`);
  }

  async stop(): Promise<void> {
    if (this.#child.stdin?.writableEnded) return;
    this.#child.stdout?.resume();
    this.#child.stdin?.end();
    // Its pipes close once the last process of the group is gone.
    await once(this.#child, "close", { signal: AbortSignal.timeout(20_000) }).catch(() => undefined);
  }
}

export class Desktop {
  readonly folder = mkdtempSync(join(tmpdir(), "muster-window-"));
  /** Where the stand-in for the system's viewer notes what it was asked to open. */
  readonly openedLog = join(this.folder, "opened.log");
  readonly env: NodeJS.ProcessEnv = {
    PATH: [join(this.folder, "bin"), process.env.PATH].join(delimiter),
    HOME: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    LANG: "C.UTF-8",
    GDK_BACKEND: "x11",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
  };
  readonly #services: Service[] = [];

  async start([width, height] = [1920, 1200]): Promise<void> {
    mkdirSync(join(this.folder, "bin"));
    const viewer = `#!/bin/sh\nprintf '%s\\n' "$1" >> "${this.openedLog}"\n`;
    writeFileSync(join(this.folder, "bin", "xdg-open"), viewer, { mode: 0o755 });
    const config = join(this.folder, "bus.xml");
    writeFileSync(config, BUS);
    const size = ["-screen", "0", `${width}x${height}x24`];
    const screen = this.service("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...size]);
    const bus = this.service("dbus-daemon", ["--config-file", config, "--print-address", "--nofork"]);
    this.env.DISPLAY = `:${await screen.firstLine()}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await bus.firstLine();
  }

  service(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Service {
    const service = new Service(program, args, { ...this.env, ...env });
    this.#services.push(service);
    return service;
  }

  /** Runs a program to its end, and gives what it printed. */
  async run(program: string, ...args: string[]): Promise<string> {
    return (await run(program, args, { env: this.env, timeout: 60_000 })).stdout.trim();
  }

  xdotool(...args: string[]): Promise<string> {
    return this.run("xdotool", ...args);
  }

  /** The ids of the visible windows whose title fits a regular expression. */
  async windows(title: string): Promise<string[]> {
    const found = await this.xdotool("search", "--onlyvisible", "--name", title).catch(() => "");
    return found.split("\n").filter(Boolean);
  }

  async stop(): Promise<void> {
    for (const service of this.#services.reverse()) await service.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
