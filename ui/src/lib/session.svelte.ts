import { api, type GameView, type Lang, type Theme } from "./api";
import { spread } from "./news.svelte";

class Session {
  lang = $state<Lang>("en");
  /** Null follows the system. */
  theme = $state<Theme | null>(null);
  systemTheme = $state<Theme>("light");
  games = $state.raw<GameView[]>([]);

  get dark(): boolean {
    return (this.theme ?? this.systemTheme) === "dark";
  }

  game(id: string): GameView | undefined {
    return this.games.find((game) => game.id === id);
  }

  async start(): Promise<void> {
    const [settings, games] = [await api.start(), await api.games()];
    this.lang = settings.lang;
    this.theme = settings.theme;
    this.games = games;
  }

  /** A player's cards may add a faction. */
  async reloadGames(): Promise<void> {
    this.games = await api.games();
  }

  async setLang(lang: Lang): Promise<void> {
    try {
      await api.set_lang(lang);
    } finally {
      // The language changes even where it cannot be remembered.
      this.lang = lang;
    }
    spread({ changes: [{ topic: "everything" }], own: false });
  }

  async setTheme(theme: Theme): Promise<void> {
    this.theme = theme === this.systemTheme ? null : theme;
    await api.set_theme(this.theme);
  }
}

export const session = new Session();
