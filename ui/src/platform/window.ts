// The desktop window: the only code that knows Tauri.

import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import type { PageNews } from "../lib/api/bindings";
import type { GivenFile, Platform } from "./platform";

export const isWindow = "__TAURI_INTERNALS__" in globalThis;

let lastSent: Promise<unknown> = Promise.resolve();

export const desktop: Platform = {
  send(name, args) {
    const sent = lastSent.then(() => desktop.call(name, args));
    lastSent = sent.catch(() => undefined);
    return sent;
  },
  host: (on) => invoke("host_club", { on }),
  call: (name, args) => invoke("call", { name, args }),
  save: (name, args) => invoke("save", { name, args }),
  openSaved: () => invoke("open_saved"),
  copy: (text) =>
    navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    ),
  onNews(hear) {
    void listen<PageNews>("changed", ({ payload }) => hear(payload));
  },
  onFiles(take) {
    const fetch = () => void invoke<GivenFile[]>("take_files").then(take);
    const listening = listen("given", fetch);
    void listening.then(fetch);
    return () => void listening.then((stop) => stop());
  },
};
