// Functions that run inside the page. Each is sent as its source, so it may use nothing around it.

export interface Query {
  /** Visible text or a label, or `css=SELECTOR`. */
  target: string;
  /** `field` takes what can be typed in or chosen from; `control` anything that can be clicked. */
  kind: "control" | "field" | "any";
  within?: string;
  nth?: number;
}

/** The element that a player would take those words to mean: whole words before part, controls before text. */
export async function locate({ target, kind, within, nth = 0 }: Query): Promise<Element | null> {
  const plain = (text: string | null | undefined) =>
    (text ?? "")
      .replace(/[\u2068\u2069]/g, "")
      .replace(/’/g, "'")
      .replace(/\s+/g, " ")
      .trim()
      .toLowerCase();
  const modal = [...document.querySelectorAll<HTMLElement>("dialog:modal")].at(-1);
  const scopes = within ? [...document.querySelectorAll<HTMLElement>(within)] : [modal ?? document.body];
  const all = (selector: string) =>
    scopes
      .flatMap((scope) => [
        ...(selector === "*" ? [scope] : []),
        ...scope.querySelectorAll<HTMLElement>(selector),
      ])
      .filter((element) => element.getClientRects().length > 0 && !element.closest("[inert]"));
  if (target.startsWith("css=")) return all(target.slice(4))[nth] ?? null;

  const fields = "input:not([type=file]), textarea, select, [contenteditable]";
  const roles = ["button", "tab", "option", "menuitem", "radio", "checkbox", "switch", "link"];
  const controls = ["button, a[href], summary", fields, ...roles.map((role) => `[role=${role}]`)].join();
  const names = (element: HTMLElement) =>
    [
      element.getAttribute("aria-label"),
      (element.getAttribute("aria-labelledby") ?? "")
        .split(" ")
        .map((id) => document.getElementById(id)?.textContent)
        .join(" "),
      ...[...((element as HTMLInputElement).labels ?? [])].map((label) => label.innerText),
      element.matches(fields) ? element.getAttribute("placeholder") : element.innerText,
      element.getAttribute("title"),
    ].map(plain);
  const wanted = plain(target);
  const whole = (element: HTMLElement) => names(element).includes(wanted);
  const start = (element: HTMLElement) => names(element).some((name) => name.startsWith(wanted));
  const part = (element: HTMLElement) => names(element).some((name) => name.includes(wanted));
  const innermost = (found: HTMLElement[]) =>
    found.filter((outer) => !found.some((inner) => inner !== outer && outer.contains(inner)));
  const find = (tests: (typeof whole)[]) => {
    for (const selector of { field: [fields], control: [controls, "*"], any: ["*"] }[kind]) {
      const elements = all(selector);
      for (const fits of tests) {
        const found = innermost(elements.filter(fits));
        if (found.length > 0) return found[nth] ?? null;
      }
    }
    return null;
  };
  // A long list draws only the rows in view: scroll through it, as a player would.
  for (const rows of kind === "field" || find([whole, start]) ? [] : all("[data-rows]")) {
    let frame = rows.parentElement;
    while (frame && frame.scrollHeight <= frame.clientHeight + 1) frame = frame.parentElement;
    if (!frame) continue;
    const scroll = async (top: number) => {
      frame.scrollTop = top;
      frame.dispatchEvent(new Event("scroll"));
      await new Promise((done) => setTimeout(done));
    };
    const was = frame.scrollTop;
    for (let top = 0; top < frame.scrollHeight; top += frame.clientHeight) {
      await scroll(top);
      const found = find([whole, start]);
      if (found) return found;
    }
    await scroll(was);
  }
  return find([whole, start, part]);
}

/** The text on show, with plain spaces and apostrophes. */
export function visibleText(selector: string): string {
  const texts = [...document.querySelectorAll<HTMLElement>(selector)].map(
    (e) => e.innerText ?? e.textContent,
  );
  return texts
    .join("\n")
    .replace(/[\u2068\u2069]/g, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** Starts noting uncaught errors and breaches of the security policy, and gives those noted so far. */
export function mishaps(): string[] {
  const page = window as { mishaps?: string[] };
  if (!page.mishaps) {
    const noted: string[] = (page.mishaps = []);
    addEventListener("error", (event) => {
      if (!event.message.startsWith("ResizeObserver loop")) noted.push(event.message);
    });
    addEventListener("unhandledrejection", ({ reason }) =>
      noted.push(reason instanceof Error ? String(reason) : JSON.stringify(reason)),
    );
    addEventListener("securitypolicyviolation", (event) =>
      noted.push(`${event.violatedDirective} refused ${event.blockedURI}`),
    );
  }
  return page.mishaps.splice(0);
}

/** Resolves once fonts are in, animations are over and two frames are painted. */
export async function settled(): Promise<void> {
  await document.fonts.ready;
  const ending = document.getAnimations().filter((a) => a.effect?.getComputedTiming().endTime !== Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

export function chooseOption(select: HTMLSelectElement, text: string): boolean {
  const options = [...select.options];
  const option =
    options.find((option) => option.text.trim() === text || option.value === text) ??
    options.find((option) => option.text.includes(text));
  if (!option) return false;
  option.selected = true;
  for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function dropFile(target: Element, name: string, base64: string): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
  for (const type of ["dragenter", "dragover", "drop"]) {
    target.dispatchEvent(new DragEvent(type, { bubbles: true, cancelable: true, dataTransfer }));
  }
}

export function invoke(command: string, args: object): Promise<unknown> {
  const page = window as unknown as { __TAURI_INTERNALS__: { invoke: typeof invoke } };
  return page.__TAURI_INTERNALS__.invoke(command, args);
}

export async function axeViolations(): Promise<string[]> {
  const { axe } = window as unknown as { axe: typeof import("axe-core") };
  // Preloading fetches the style sheets, which the security policy forbids.
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(" ")}: ${node.failureSummary}`),
  );
}

/** Resolves once the page has had the answers to its calls, and to those that they set off. */
export async function answered(): Promise<void> {
  const page = window as unknown as { calls?: { open: number; ended: number } };
  if (!page.calls) {
    const [calls, send] = [(page.calls = { open: 0, ended: 0 }), window.fetch.bind(window)];
    window.fetch = (address, init) => {
      const reply = send(address, init);
      // `save` stays open for as long as its dialog does.
      if (typeof address !== "string" || !address.endsWith("/call")) return reply;
      const end = () => Object.assign(calls, { open: calls.open - 1, ended: calls.ended + 1 });
      calls.open += 1;
      void reply.then((response) => response.clone().arrayBuffer()).then(end, end);
      return reply;
    };
  }
  const awaited = () => document.querySelector("[data-awaited]:not([data-awaited='0'])");
  let ended;
  do {
    ended = page.calls.ended;
    await new Promise((done) => setTimeout(done, 15));
  } while (page.calls.open > 0 || page.calls.ended !== ended || awaited());
}

/** A test is quicker than a player: its next click on the same spot would pass for a double click. */
export async function pauseIfSameSpot(element: Element): Promise<void> {
  const page = window as { lastClick?: MouseEvent | null };
  if (page.lastClick === undefined) {
    page.lastClick = null;
    addEventListener("mouseup", (event) => (page.lastClick = event), { capture: true });
  }
  element.scrollIntoView({ block: "nearest" });
  const [last, { x, y, width, height }] = [page.lastClick, element.getBoundingClientRect()];
  if (!last || Math.hypot(x + width / 2 - last.clientX, y + height / 2 - last.clientY) > 30) return;
  await new Promise((done) => setTimeout(done, last.timeStamp + 600 - performance.now()));
}
