<!-- @component On a phone: the main screens, and a sheet with the others and the settings. -->
<script lang="ts">
  import Book from "@lucide/svelte/icons/book-open";
  import Rules from "@lucide/svelte/icons/book-open-text";
  import Dices from "@lucide/svelte/icons/dices";
  import More from "@lucide/svelte/icons/ellipsis";
  import Percent from "@lucide/svelte/icons/percent";
  import Scroll from "@lucide/svelte/icons/scroll-text";
  import Phone from "@lucide/svelte/icons/smartphone";
  import Users from "@lucide/svelte/icons/users";
  import { waitingAtClub } from "../club/waiting.svelte";
  import type { Theme } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { nav } from "../lib/nav.svelte";
  import { reference } from "../lib/reference.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { platform } from "../platform";
  import Languages from "./Languages.svelte";
  import { currentPlace, places, type Place } from "./places";

  const ICONS = {
    library: Users,
    campaigns: Scroll,
    catalog: Book,
    table: Dices,
    odds: Percent,
    club: Phone,
  };
  const IN_THE_BAR = 4;
  const others = $derived(places().slice(IN_THE_BAR));
  const waiting = waitingAtClub();
  const theme: Theme = $derived(session.dark ? "dark" : "light");
  const themes = $derived((["light", "dark"] as Theme[]).map((id) => ({ id, label: t(`theme-${id}`) })));
  let open = $state(false);

  function lookUp() {
    open = false;
    reference.open();
  }

  function go(screen: Place | "backups") {
    open = false;
    nav.go({ screen });
  }
</script>

<nav class="thumb-bar" aria-label={t("nav-main")}>
  {#each places().slice(0, IN_THE_BAR) as screen (screen)}
    {const Icon = $derived(ICONS[screen])}
    <button aria-current={currentPlace() === screen ? "page" : undefined} onclick={() => go(screen)}>
      <Icon /><span class="clip">{t(`nav-${screen}`)}</span>
    </button>
  {/each}
  <button aria-current={others.some((own) => own === currentPlace())} onclick={() => (open = true)}>
    <More /><span>{t("more")}{waiting() ? ` · ${waiting()}` : ""}</span>
  </button>
</nav>

{#if open}
  <Dialog title={session.name ?? "Muster"} onclose={() => (open = false)}>
    <button type="button" class="btn" onclick={lookUp}><Rules />{t("reference")}</button>
    {#each others as screen (screen)}
      {const Icon = $derived(ICONS[screen])}
      <button type="button" class="btn" onclick={() => go(screen)}>
        <Icon />{t(`nav-${screen}`)}{screen === "club" && waiting() ? ` · ${waiting()}` : ""}
      </button>
    {/each}
    {#if session.isOwner}<button type="button" class="btn" onclick={() => go("backups")}>
        {t("nav-backups")}
      </button>{/if}
    <Languages />
    <Chips
      label={t("more-theme")}
      options={themes}
      value={theme}
      onchange={(own: Theme) => attempt(session.setTheme(own))}
    />
    {#if platform.link}<p class="muted small">{t("more-home-screen")}</p>{/if}
    {#if session.role === "onlooker"}<button type="button" class="btn" onclick={() => platform.link?.leave()}>
        {t("join-ask")}
      </button>{/if}
  </Dialog>
{/if}
