import type { GameView } from "../lib/api";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

const rule = (selector: string, { light, dark }: { light: string; dark: string }) =>
  `${selector} { --accent: ${light} } [data-theme="dark"] ${selector} { --accent: ${dark} }`;

/** Makes `data-game` on any element give it that game's accent, and `data-faction` beside it that faction's. */
export function paintAccents(games: GameView[]): void {
  const rules = games.flatMap(({ id, look, faction_looks }) => {
    const game = `[data-game="${CSS.escape(id)}"]`;
    const factions = Object.entries(faction_looks).map(([faction, own]) =>
      rule(`${game}[data-faction="${CSS.escape(faction)}"]`, own),
    );
    return [rule(game, look), ...factions];
  });
  sheet.replaceSync(rules.join("\n"));
}
