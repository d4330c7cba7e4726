// A phone's tie to the club: its key, the stream of news, and requests that outlast a lost network.

import type { Lang, PageNews, Refusal, Theme } from "../lib/api/bindings";
import type { Link } from "./platform";
import { randomName, store, stored, storedKeys } from "./stored";

/** The server speaks every five seconds. */
const SILENCE_MS = 12_000;
const MOST_PAUSE_MS = 4000;
const EVERYTHING: PageNews = { changes: [{ topic: "everything" }], own: false };
const NO_KEY: Refusal = { code: "serve-no-key", message: "" };

export interface Answer {
  headers: Headers;
  body: Blob;
}

export class Connection implements Link {
  online = $state(false);
  unsent = $state(0);
  code = $state(stored("code"));
  hear: (news: PageNews) => void = () => undefined;

  private page = randomName();
  /** Ends the stream, and every request made while it stood. */
  private line = new AbortController();
  private waiting: (() => void)[] = [];
  private wake: () => void = () => undefined;

  constructor() {
    this.takeKey();
    addEventListener("hashchange", () => this.takeKey());
    addEventListener("offline", () => this.line.abort());
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
    void this.stayConnected();
  }

  get lang(): Lang {
    return (stored("lang") ?? navigator.language).startsWith("fr") ? "fr" : "en";
  }

  set lang(lang: Lang) {
    store("lang", lang);
  }

  get theme(): Theme | null {
    return stored("theme") as Theme | null;
  }

  set theme(theme: Theme | null) {
    store("theme", theme);
  }

  async join(name: string): Promise<void> {
    const init = { method: "POST", headers: this.headers(), body: JSON.stringify({ name }) };
    const response = await fetch("/api/join", init);
    const answer = (await response.json()) as { key: string; code: string };
    if (!response.ok) throw Object.assign(new Error(), answer);
    this.useKey(answer.key, answer.code);
  }

  leave(): void {
    for (const key of storedKeys("tap/")) store(key, null);
    this.useKey(null);
  }

  /** Sends it again, under the same name, until the server has answered. */
  async request(body: object, name = randomName()): Promise<Answer> {
    for (;;) {
      if (!stored("key")) throw Object.assign(new Error(), NO_KEY);
      if (!this.online) {
        await new Promise<void>((go) => this.waiting.push(go));
        continue;
      }
      const { line } = this;
      const headers = { ...this.headers(), "Muster-Request": name };
      const answer = await fetch("/api/call", {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        signal: line.signal,
      })
        .then(async (response) => ({ response, body: await response.blob() }))
        .catch(() => undefined);
      const status = answer?.response.status ?? 0;
      if (answer?.response.ok) return { headers: answer.response.headers, body: answer.body };
      if (!answer || status >= 500 || status === 401) line.abort();
      if (answer && status < 500 && status !== 429)
        throw Object.assign(new Error(), await refusalOf(status, answer.body));
      await new Promise((go) => setTimeout(go, status === 429 ? 1000 : 200));
    }
  }

  /** An invitation's link holds its key after the `#`, which a browser sends to nobody. */
  private takeKey(): void {
    const key = /^#key=(\w+)$/.exec(location.hash)?.[1];
    if (!key) return;
    history.replaceState(null, "", location.pathname);
    this.useKey(key);
  }

  private useKey(key: string | null, code: string | null = null): void {
    store("key", key);
    store("code", (this.code = code));
    this.line.abort();
    this.wake();
    if (key) return;
    this.release();
    this.hear(EVERYTHING);
  }

  private release(): void {
    for (const go of this.waiting.splice(0)) go();
  }

  private headers(): Record<string, string> {
    return {
      Authorization: `Bearer ${stored("key") ?? ""}`,
      "Accept-Language": this.lang,
      "Content-Type": "application/json",
      "Muster-Page": this.page,
    };
  }

  private async stayConnected(): Promise<never> {
    for (let [pause, first] = [0, true]; ; first = false) {
      const heard = stored("key") !== null && (await this.listen(first));
      this.online = false;
      pause = heard ? 100 : Math.min(2 * pause + 200, MOST_PAUSE_MS);
      await new Promise<void>((go) => setTimeout((this.wake = go), pause));
    }
  }

  /** Until the stream ends. Gives whether it ever stood. */
  private async listen(first: boolean): Promise<boolean> {
    const line = (this.line = new AbortController());
    let silence = setTimeout(() => line.abort(), SILENCE_MS);
    try {
      const response = await fetch("/api/news", { headers: this.headers(), signal: line.signal });
      if (response.status === 401) this.useKey(null);
      if (!response.ok || !response.body) return false;
      this.online = true;
      this.release();
      // Whatever happened while the line was down was told to nobody.
      if (!first) this.hear(EVERYTHING);
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(() => line.abort(), SILENCE_MS);
        const events = (rest + read.value).split("\n\n");
        rest = events.pop() ?? "";
        for (const event of events)
          if (event.startsWith("data:")) this.hear(JSON.parse(event.slice(5)) as PageNews);
      }
    } catch {
      // A lost network, which the caller mends by trying again.
    } finally {
      clearTimeout(silence);
      line.abort();
    }
    return this.online;
  }
}

/** A reverse proxy may refuse in words of its own. */
async function refusalOf(status: number, body: Blob): Promise<Refusal> {
  return body.type.includes("json")
    ? (JSON.parse(await body.text()) as Refusal)
    : { code: "", message: `HTTP ${status}` };
}
