<!-- @component A phone without a key: it gives a name, and waits to be admitted. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import { refusal, type Refusal } from "../lib/api";
  import { t } from "../lib/words";
  import type { Link } from "../platform";
  import Languages from "../shell/Languages.svelte";

  let { link, trouble }: { link: Link; trouble: Refusal } = $props();

  let name = $state("");
  let error = $state<string>();

  async function ask(event: SubmitEvent) {
    event.preventDefault();
    error = undefined;
    await link.join(name).catch((failure: unknown) => {
      const { code, message } = refusal(failure);
      error = code ? message : t("join-unreachable");
    });
  }
</script>

<div class="page">
  <div class="door stack">
    <span class="emblem"><Swords strokeWidth={1.4} /></span>
    <h1>Muster</h1>
    {#if trouble.code === "serve-waiting"}
      <p role="status">{t("join-waiting")}</p>
      {#if link.code}<p class="serif code">{link.code}</p>{/if}
      <button class="btn quiet" onclick={() => link.leave()}>{t("join-other-name")}</button>
    {:else if trouble.code === "serve-no-key"}
      <p class="muted">{t("join-welcome")}</p>
      <form class="stack" onsubmit={ask}>
        <label class="field">
          <span>{t("join-name")}</span><input
            required
            maxlength="60"
            autocomplete="given-name"
            bind:value={name}
          />
        </label>
        {#if error}<p class="notice bad" role="alert">{error}</p>{/if}
        <button class="btn primary">{t("join-ask")}</button>
      </form>
    {:else}
      <p class="notice bad" role="alert">{trouble.message}</p>
    {/if}
    <Languages />
  </div>
</div>

<style>
  .door {
    align-items: center;
    gap: 16px;
    width: min(340px, 100%);
    margin: auto;
    text-align: center;
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 76px;
    height: 76px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 36px;
  }
  h1 {
    font-size: 36px;
  }
  form {
    width: 100%;
    text-align: left;
  }
  .code {
    color: var(--accent);
    font-size: 56px;
    font-variant-numeric: lining-nums;
    letter-spacing: 0.1em;
  }
</style>
