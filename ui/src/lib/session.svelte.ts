import { api, type GameView, type Lang, type Role, type Theme } from "./api";
import { spread } from "./news.svelte";
import { platform } from "../platform";

const { link } = platform;

class Session {
  role = $state<Role>(link ? "onlooker" : "owner");
  /** The visitor's, in the club. */
  name = $state<string | null>(null);
  lang = $state<Lang>(link?.lang ?? "en");
  /** Null follows the system. */
  theme = $state<Theme | null>(link?.theme ?? null);
  systemTheme = $state<Theme>("light");
  games = $state.raw<GameView[]>([]);

  get isOwner(): boolean {
    return this.role === "owner";
  }

  get organises(): boolean {
    return this.isOwner || this.role === "organiser";
  }

  get dark(): boolean {
    return (this.theme ?? this.systemTheme) === "dark";
  }

  game(id: string): GameView | undefined {
    return this.games.find((game) => game.id === id);
  }

  async start(): Promise<void> {
    const [settings, games] = [await api.start(), await api.games()];
    if (!link) [this.lang, this.theme] = [settings.lang, settings.theme];
    [this.role, this.name, this.games] = [settings.role, settings.name, games];
  }

  /** A player's cards may add a faction. */
  async reloadGames(): Promise<void> {
    this.games = await api.games();
  }

  async setLang(lang: Lang): Promise<void> {
    try {
      if (link) link.lang = lang;
      else await api.set_lang(lang);
    } finally {
      // The language changes even where it cannot be remembered.
      this.lang = lang;
    }
    spread({ changes: [{ topic: "everything" }], own: false });
  }

  async setTheme(theme: Theme): Promise<void> {
    this.theme = theme === this.systemTheme ? null : theme;
    if (link) link.theme = this.theme;
    else await api.set_theme(this.theme);
  }
}

export const session = new Session();
