<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Trouble from "../backups/Trouble.svelte";
  import { api, refusal, type Refusal } from "../lib/api";
  import { drafts } from "../lib/drafts.svelte";
  import { onChange, spread } from "../lib/news.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { platform } from "../platform";
  import Incoming from "../sharing/Incoming.svelte";
  import { paintAccents } from "./accents";
  import Screen from "./Screen.svelte";
  import ToastList from "./ToastList.svelte";
  import TopBar from "./TopBar.svelte";
  import Join from "../club/Join.svelte";
  import { narrow } from "../lib/narrow";
  import BottomBar from "./BottomBar.svelte";
  import Offline from "./Offline.svelte";

  const { link } = platform;
  let started = $state(false);
  let trouble = $state<Refusal>();
  const systemDark = new MediaQuery("prefers-color-scheme: dark");

  async function start() {
    try {
      await Promise.all([session.start(), drafts.load()]);
      trouble = undefined;
    } catch (error) {
      if (link) drafts.forget();
      else session.lang = await api.language();
      trouble = refusal(error);
    }
    started = true;
  }

  onMount(() => {
    void start();
    platform.onNews(spread);
  });

  // A visitor may have been admitted, revoked or made an organiser.
  onChange(undefined, () => (link ? start() : (trouble ?? attempt(session.reloadGames()))));
  $effect.pre(() => paintAccents(session.games));

  $effect.pre(() => {
    session.systemTheme = systemDark.current ? "dark" : "light";
    document.documentElement.dataset.theme = session.dark ? "dark" : "light";
    document.documentElement.lang = session.lang;
  });
</script>

<div class="app">
  {#if started && !narrow.current}<TopBar bare={link && trouble !== undefined} />{/if}
  {#if link && !trouble}<Offline {link} />{/if}
  <main tabindex="-1">
    {#if link && trouble}<Join {link} {trouble} />
    {:else if trouble}<Trouble {trouble} retry={start} />
    {:else if started}<Screen />{#if session.role !== "onlooker"}<Incoming />{/if}{/if}
  </main>
  <ToastList />
  {#if started && narrow.current && !trouble}<BottomBar />{/if}
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
