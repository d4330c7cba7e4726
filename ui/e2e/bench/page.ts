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

/** The least that a click can cost when it changes every pane: painting the window, with no other work. */
export async function repaintTimes(repaints: number) {
  const times = [];
  for (let repaint = 0; repaint < repaints; repaint++) {
    await new Promise((done) => setTimeout(done, 80 + (repaint % 17)));
    const start = performance.now();
    document.body.style.backgroundColor = repaint % 2 ? "#fefefe" : "#fdfdfd";
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}

/** Takes the pane's offers in turn, undoing each. The total and the options change in one update. */
export async function clickTimes(pane: string, clicks: number) {
  const rest = (ms: number) => new Promise((done) => setTimeout(done, ms));
  const totalChanged = () =>
    new Promise<void>((done, fail) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        done();
      });
      const total = document.querySelector("[data-total]") as Element;
      observer.observe(total, { characterData: true, childList: true, subtree: true });
      setTimeout(() => fail(new Error("the total did not change")), 20_000);
    });
  // A timer set from a frame's callback fires once that frame is painted.
  const frameOver = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  const times = { updated: [] as number[], painted: [] as number[] };
  for (let click = 0; click < clicks; click++) {
    const buttons = document.querySelectorAll<HTMLElement>(`${pane} button.take:not([aria-expanded])`);
    const offers = [...buttons].filter((offer) => Number(offer.querySelector(".price")?.textContent) > 0);
    // Uneven rests, so that clicks fall all over the frame as a player's do.
    await rest(80 + (click % 17));
    const [start, changed] = [performance.now(), totalChanged()];
    offers[click % offers.length]?.click();
    await changed;
    times.updated.push(performance.now() - start);
    await frameOver();
    times.painted.push(performance.now() - start);

    const undone = totalChanged();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
    await undone;
  }
  return times;
}
