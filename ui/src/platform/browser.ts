// A browser on the club's network. It has no HTTPS to count on, and so no clipboard or service worker.

import { Connection } from "./connection.svelte";
import type { Platform } from "./platform";
import { randomName, store, stored, storedKeys } from "./stored";

interface Call {
  name: string;
  args: unknown[];
}

export function browser(): Platform {
  const link = new Connection();
  const call = async (body: Call, request?: string): Promise<unknown> =>
    JSON.parse(await (await link.request(body, request)).body.text());

  let lastSent: Promise<unknown> = Promise.resolve();
  let lastStamp = 0;

  /** A tap stays in storage until it is answered, under the name of its request. */
  function deliver(key: string, body: Call): Promise<unknown> {
    link.unsent++;
    const sent = lastSent
      .then(() => call(body, key))
      .finally(() => {
        store(key, null);
        link.unsent--;
      });
    lastSent = sent.catch(() => undefined);
    return sent;
  }

  // Taps that an earlier visit left behind go first, so that the first screen shows them.
  for (const key of storedKeys("tap/"))
    deliver(key, JSON.parse(stored(key) ?? "{}") as Call).catch(() => undefined);
  const caughtUp = lastSent;

  for (const [rel, href] of [
    ["manifest", "/muster.webmanifest"],
    ["icon", "/icon.png"],
    ["apple-touch-icon", "/icon.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }

  return {
    link,
    call: (name, args) => caughtUp.then(() => call({ name, args })),
    send(name, args) {
      lastStamp = Math.max(Date.now(), lastStamp + 1);
      const key = `tap/${lastStamp}/${randomName()}`;
      store(key, JSON.stringify({ name, args }));
      return deliver(key, { name, args });
    },
    async save(name, args) {
      const { headers, body } = await link.request({ name, args });
      const download = decodeURIComponent(headers.get("Content-Disposition")?.split("''")[1] ?? "Muster");
      const href = URL.createObjectURL(body);
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return download;
    },
    copy(text) {
      const put = (event: ClipboardEvent) => {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", text);
      };
      document.addEventListener("copy", put);
      const copied = document.execCommand("copy");
      document.removeEventListener("copy", put);
      return Promise.resolve(copied);
    },
    onNews: (hear) => (link.hear = hear),
    onFiles: () => () => undefined,
  };
}
