// These run inside the page, and may use nothing around them.

/** Saves the example of each of the four games. */
export async function seed(): Promise<void> {
  const page = window as unknown as { __TAURI_INTERNALS__: { invoke(name: string, args: object): unknown } };
  for (const game of ["briskars", "kharn-ages", "spadassin", "argad"]) {
    await page.__TAURI_INTERNALS__.invoke("call", { name: "create_example", args: [game] });
  }
}

/** The time, once a frame with that element in it is painted. */
export async function painted(selector: string): Promise<number> {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  await new Promise((done) => setTimeout(done));
  return Date.now();
}

/**
 * Takes the pane's offers in turn, undoing each. Before each click it times a bare repaint: the
 * whole window, with no other work.
 */
export async function clickTimes(pane: string, clicks: number, pause: number) {
  const rest = (ms: number) => new Promise((done) => setTimeout(done, ms));
  const once = (holds: () => boolean) =>
    new Promise<void>((done, fail) => {
      const patience = setTimeout(() => fail(new Error(`not yet: ${String(holds)}`)), 20_000);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        clearTimeout(patience);
        done();
      });
      const attributeFilter = ["data-awaited", "aria-busy"];
      observer.observe(builder, { attributeFilter, subtree: true });
      observer.observe(total, { characterData: true, childList: true, subtree: true });
    });
  // A timer set from a frame's callback fires once that frame is painted.
  const frameOver = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const [builder, total] = [".builder", "[data-total]"].map((own) => document.querySelector(own)) as [
    HTMLElement,
    HTMLElement,
  ];
  const atRest = () => builder.dataset.awaited === "0";

  const times = {
    bare: [] as number[],
    total: [] as number[],
    saved: [] as number[],
    offers: [] as number[],
  };
  for (let click = 0; click < clicks; click++) {
    // Uneven rests, so that clicks fall all over the frame as a player's do.
    await rest(pause + (click % 17));
    let start = performance.now();
    document.body.style.backgroundColor = click % 2 ? "#fefefe" : "#fdfdfd";
    await frameOver();
    times.bare.push(performance.now() - start);

    const buttons = document.querySelectorAll<HTMLElement>(`${pane} button.take:not([aria-expanded])`);
    const offers = [...buttons].filter((offer) => Number(offer.querySelector(".price")?.textContent) > 0);
    const before = total.textContent;
    const changed = () => total.textContent !== before;
    const stages = {
      total: changed,
      saved: () => changed() && builder.querySelector(".gauge[aria-busy=false]") !== null,
      offers: () => changed() && atRest(),
    };
    await rest(pause + (click % 17));
    const timed = Object.entries(stages).map(async ([stage, holds]) => {
      await once(holds).then(frameOver);
      times[stage as keyof typeof stages].push(performance.now() - start);
    });
    start = performance.now();
    offers[click % offers.length]?.click();
    await Promise.all(timed);

    await rest(pause);
    const undone = once(() => !changed() && atRest());
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
    await undone;
  }
  return times;
}
