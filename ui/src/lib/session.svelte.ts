import { api, type GameView, type Lang, type Theme } from "./api";

class Session {
  lang = $state<Lang>("en");
  /** Null follows the system. */
  theme = $state<Theme | null>(null);
  systemTheme = $state<Theme>("light");
  games = $state.raw<GameView[]>([]);
  /** Grows when the data may have changed under the screen; `load` follows it. */
  stamp = $state(0);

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

  /** Reloads what is on screen: after a change that several parts of it show. */
  async refresh(): Promise<void> {
    this.stamp++;
    this.games = await api.games();
  }

  async setLang(lang: Lang): Promise<void> {
    try {
      await api.set_lang(lang);
    } finally {
      // The language changes even where it cannot be remembered.
      this.lang = lang;
    }
    await this.refresh();
  }

  async setTheme(theme: Theme): Promise<void> {
    this.theme = theme === this.systemTheme ? null : theme;
    await api.set_theme(this.theme);
  }
}

export const session = new Session();
