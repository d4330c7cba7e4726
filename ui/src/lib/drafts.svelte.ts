import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { api, refusal } from "./api";
import { toasts } from "./toasts.svelte";

/** What is typed and not yet sent. It is stored at each change, so it outlives the screen and the program. */
class Drafts {
  /** As JSON, so that a draft is never the object that a form goes on changing. */
  private texts = new SvelteMap<string, string>();
  private unsent: string[] = [];
  private sending = false;

  /** Takes up the stored drafts. One typed since the launch is newer, and stays. */
  async load(): Promise<void> {
    for (const [key, text] of Object.entries(await api.drafts())) {
      if (text !== undefined && !this.texts.has(key) && !this.unsent.includes(key)) this.texts.set(key, text);
    }
  }

  /** For a phone that passes to another player. */
  forget(): void {
    this.texts.clear();
    this.unsent = [];
  }

  get<T>(key: string): T | undefined {
    const text = this.texts.get(key);
    return text === undefined ? undefined : (JSON.parse(text) as T);
  }

  keys(prefix: string): string[] {
    return [...this.texts.keys()].filter((key) => key.startsWith(prefix));
  }

  /** May be called from an effect: it reads no state. Undefined drops the draft. */
  set(key: string, value: unknown): void {
    const text = value === undefined ? undefined : JSON.stringify(value);
    untrack(() => {
      if (text === this.texts.get(key)) return;
      if (text === undefined) this.texts.delete(key);
      else this.texts.set(key, text);
      if (!this.unsent.includes(key)) this.unsent.push(key);
      void this.send();
    });
  }

  drop(key: string): void {
    this.set(key, undefined);
  }

  /** One write at a time, of the latest text: quick typing never builds a backlog. */
  private async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let key = this.unsent.shift(); key !== undefined; key = this.unsent.shift()) {
      await api
        .keep_draft(key, this.texts.get(key) ?? null)
        .catch(
          (error: unknown) =>
            refusal(error).code === "already-done" || toasts.add(refusal(error).message, true),
        );
    }
    this.sending = false;
  }
}

export const drafts = new Drafts();
