import type { GameView } from "../lib/api";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

/** Makes `data-game` on any element give it that game's accent. */
export function paintAccents(games: GameView[]): void {
  const rules = games.map(({ id, look }) => {
    const game = `[data-game="${CSS.escape(id)}"]`;
    return `${game} { --accent: ${look.light} } [data-theme="dark"] ${game} { --accent: ${look.dark} }`;
  });
  sheet.replaceSync(rules.join("\n"));
}
