<script lang="ts">
  import Backup from "@lucide/svelte/icons/database-backup";
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import IconButton from "../lib/IconButton.svelte";
  import { reference } from "../lib/reference.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { waitingAtClub } from "../club/waiting.svelte";
  import { currentPlace, places } from "./places";

  let { bare = false }: { bare?: boolean } = $props();

  const LANGUAGES = [
    { lang: "fr", name: "Français" },
    { lang: "en", name: "English" },
  ] as const;

  const place = $derived(currentPlace());
  const waiting = waitingAtClub();
</script>

<header>
  <span class="serif brand">Muster</span>
  <nav class="grow" aria-label={t("nav-main")}>
    {#each bare ? [] : places() as screen (screen)}
      <button aria-current={place === screen ? "page" : undefined} onclick={() => nav.go({ screen })}>
        {t(`nav-${screen}`)}{#if screen === "club" && waiting()}<span class="count">{waiting()}</span>{/if}
      </button>
    {/each}
    {#if !bare}<button aria-keyshortcuts="F1" onclick={() => reference.open()}>{t("reference")}</button>{/if}
  </nav>
  {#if session.isOwner}<IconButton
      icon={Backup}
      label={t("nav-backups")}
      onclick={() => nav.go({ screen: "backups" })}
    />{:else if !bare}<span class="clip">{session.name}</span>{/if}
  <IconButton
    icon={session.dark ? Sun : Moon}
    label={t(session.dark ? "theme-light" : "theme-dark")}
    onclick={() => attempt(session.setTheme(session.dark ? "light" : "dark"))}
  />
  {#each LANGUAGES as { lang, name } (lang)}
    <button
      class="lang"
      {lang}
      title={name}
      aria-pressed={session.lang === lang}
      onclick={() => attempt(session.setLang(lang))}
    >
      {lang.toUpperCase()}
    </button>
  {/each}
</header>

<style>
  header {
    --accent: #e3c596;
    --tint: #43362a;
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 42px;
    padding: 0 12px 0 18px;
    background: #2b2219;
    color: #d9cdb6;
  }
  .brand {
    margin-right: 20px;
    padding-top: 3px;
    color: #f6eedc;
    font-size: 21px;
    letter-spacing: 0.02em;
  }
  nav {
    display: flex;
    align-self: stretch;
  }
  nav button {
    padding: 3px 14px 0;
    border-bottom: 3px solid transparent;
    font-weight: 600;
    outline-offset: -4px;
  }
  nav button:hover,
  nav [aria-current] {
    color: #fff8e8;
  }
  nav [aria-current] {
    border-color: var(--accent);
  }
  .count {
    margin-left: 6px;
    padding: 0 6px;
    border-radius: 9px;
    background: var(--accent);
    color: #2b2219;
    font-size: 13px;
  }
  .lang {
    width: 32px;
    height: 26px;
    border-radius: var(--radius);
    font-size: 13px;
    font-weight: 600;
    text-align: center;
  }
  .lang[aria-pressed="true"] {
    background: var(--tint);
    color: #fff8e8;
  }
</style>
