<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { any } from "../lib/news.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { platform } from "../platform";
  import Hosting from "./Hosting.svelte";
  import Players from "./Players.svelte";
  import Proposals from "./Proposals.svelte";

  const club = load(() => api.club(), any("club", "campaign", "warband"));
  let addresses = $state.raw<string[] | null>(null);
  let address = $derived(addresses?.[0]);

  async function turn(on?: boolean) {
    if (platform.host) addresses = (await attempt(platform.host(on))) ?? null;
  }
  onMount(turn);
</script>

<div class="page">
  <h1>{t("nav-club")}</h1>
  {#if club.error}<p class="notice bad" role="alert">{club.error}</p>{/if}
  <div class={{ columns: platform.host }}>
    {#if platform.host}<Hosting {addresses} bind:address onturn={turn} />{/if}
    {#if club.value}
      <div class="stack">
        {#each club.value.applicants as { id, name, code, known } (id)}
          <div class="notice unsure row wrap" role="group" aria-label={name}>
            <b class="serif code">{code}</b>
            <p class="grow">
              <b>{t("club-asks", { name })}</b>{#if known}<br /><span class="small">
                  {t("club-known-name")}
                </span>{/if}
            </p>
            <button class="btn primary" onclick={() => attempt(api.admit_player(id))}>
              {t("club-admit")}
            </button>
            <button class="btn" onclick={() => attempt(api.turn_away(id))}>{t("club-decline")}</button>
          </div>
        {/each}
        <Players players={club.value.players} {address} />
        <section class="panel stack">
          <h2 class="rubric">{t("nav-campaigns")}</h2>
          {#each club.value.campaigns as { id, name, open, lists_shown } (id)}
            <div class="row wrap" role="group" aria-label={name}>
              <b class="grow">{name}</b>
              {#if session.isOwner}<label class="check">
                  <input
                    type="checkbox"
                    checked={open}
                    onchange={() => attempt(api.open_to_club(id, !open))}
                  />{t("club-open")}
                </label>{/if}
              <label class="check">
                <input
                  type="checkbox"
                  checked={lists_shown}
                  disabled={!open}
                  onchange={() => attempt(api.show_lists(id, !lists_shown))}
                />{t("club-lists-shown")}
              </label>
            </div>
          {/each}
          <p class="muted small">{t("club-campaigns-hint")}</p>
        </section>
        <Proposals cards={club.value.cards} />
      </div>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 340px minmax(0, 1fr);
    align-items: start;
    gap: 12px;
  }
  .code {
    font-size: 26px;
    font-variant-numeric: lining-nums;
  }
  .grow {
    overflow-wrap: anywhere;
  }
  @media (max-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
