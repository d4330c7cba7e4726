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

  let started = $state(false);
  let trouble = $state<Refusal>();
  const systemDark = new MediaQuery("prefers-color-scheme: dark");

  async function start() {
    try {
      await Promise.all([session.start(), drafts.load()]);
      trouble = undefined;
    } catch (error) {
      session.lang = await api.language();
      trouble = refusal(error);
    }
    started = true;
  }

  onMount(() => {
    void start();
    platform.onNews(spread);
  });

  onChange(undefined, () => trouble ?? attempt(session.reloadGames()));
  $effect.pre(() => paintAccents(session.games));

  $effect.pre(() => {
    session.systemTheme = systemDark.current ? "dark" : "light";
    document.documentElement.dataset.theme = session.dark ? "dark" : "light";
    document.documentElement.lang = session.lang;
  });
</script>

{#if started}
  <div class="app">
    <TopBar />
    <main tabindex="-1">
      {#if trouble}<Trouble {trouble} retry={start} />{:else}<Screen /><Incoming />{/if}
    </main>
    <ToastList />
  </div>
{/if}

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
