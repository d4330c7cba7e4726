// A webview is a browser. The window hides what would give that away, or lose the player's place.

/** Reload, caret browsing and full-page search; with Ctrl: print, reload, save, source, open, downloads. */
const KEYS = ["F3", "F5", "F7", "BrowserRefresh"];
const WITH_CONTROL = ["p", "r", "s", "u", "o", "j", "f", "g"];

export function hideBrowser(): void {
  addEventListener("keydown", (event) => {
    // On Windows, AltGr comes as Ctrl and Alt, and types a letter.
    const command = event.ctrlKey && !event.altKey && WITH_CONTROL.includes(event.key.toLowerCase());
    if (command || KEYS.includes(event.key)) event.preventDefault();
  });
  addEventListener("contextmenu", (event) => {
    const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range])";
    const pastes = event.target instanceof Element && event.target.matches(typed);
    if (!pastes && !getSelection()?.toString()) event.preventDefault();
  });
}
