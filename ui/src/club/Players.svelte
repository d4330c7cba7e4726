<!-- @component The club's players. Keys are the owner's to give and take back. -->
<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Eye from "@lucide/svelte/icons/eye";
  import Gift from "@lucide/svelte/icons/gift";
  import Key from "@lucide/svelte/icons/key-round";
  import Plus from "@lucide/svelte/icons/user-plus";
  import Ask from "../campaign/Ask.svelte";
  import { api, type ClubPlayer, type Invitation, type Role } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { session } from "../lib/session.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import WarbandPicker from "../lib/WarbandPicker.svelte";
  import { t } from "../lib/words";
  import Qr from "./Qr.svelte";

  let { players, address }: { players: ClubPlayer[]; address: string | undefined } = $props();

  let inviting = $state<{ name: string; role: Role }>();
  let invited = $state.raw<Invitation>();
  let revoking = $state.raw<ClubPlayer>();
  let giving = $state<{ player: ClubPlayer; warband?: string }>();

  async function invite({ name, role }: { name: string; role: Role }) {
    invited = await api.invite_player(name, role);
    return true;
  }

  async function give({ id, name }: ClubPlayer, warband = "") {
    await api.give_warband(warband, id);
    announce(t("club-given", { name }));
    return true;
  }
</script>

<section class="panel stack">
  <div class="row wrap">
    <h2 class="rubric grow">{t("club-players")}</h2>
    {#if address}
      <button class="btn small" onclick={() => (inviting = { name: t("club-onlookers"), role: "onlooker" })}>
        <Eye />{t("club-onlooker-link")}
      </button>
      <button class="btn small" onclick={() => (inviting = { name: "", role: "player" })}>
        <Plus />{t("club-invite")}
      </button>
    {/if}
  </div>
  <ul class="plain">
    {#each players as player (player.id)}
      {const { id, name, role, revoked, warbands } = $derived(player)}
      <li class="row">
        <p class="grow">
          <b>{name}</b>
          <span class="muted small">
            {revoked
              ? t("club-revoked")
              : role === "onlooker"
                ? t("club-reads-only")
                : t("club-warbands", { count: warbands })}
          </span>
        </p>
        {#if role !== "onlooker"}
          {#if session.isOwner}
            <label class="check small">
              <input
                type="checkbox"
                checked={role === "organiser"}
                onchange={(event) =>
                  attempt(api.set_player_role(id, event.currentTarget.checked ? "organiser" : "player"))}
              />{t("club-organiser")}
            </label>
          {/if}
          <IconButton icon={Gift} label={t("club-give", { name })} onclick={() => (giving = { player })} />
        {/if}
        {#if session.isOwner}
          <IconButton
            icon={Key}
            label={t("club-new-key", { name })}
            disabled={!address}
            onclick={() => (inviting = { name, role })}
          />
          <IconButton
            icon={Ban}
            label={t("club-revoke", { name })}
            disabled={revoked}
            onclick={() => (revoking = player)}
          />
        {/if}
      </li>
    {:else}
      <li class="muted">{t("club-no-players")}</li>
    {/each}
  </ul>
</section>

{#if inviting}
  {const own = $derived(inviting)}
  <Ask
    title={t("club-invite")}
    confirm={t("club-make-key")}
    onclose={() => (inviting = undefined)}
    run={() => invite(own)}
  >
    <label class="field">
      <span>{t("field-name")}</span><input required maxlength="60" bind:value={inviting.name} />
    </label>
    <p class="muted">{t("club-invite-hint")}</p>
  </Ask>
{:else if invited}
  {const link = $derived(`${address}/#key=${invited.key}`)}
  <Dialog title={invited.name} onclose={() => (invited = undefined)}>
    <div class="key"><Qr {link} /></div>
    <input
      readonly
      aria-label={t("club-link")}
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
    <p class="muted">{t("club-shown-once")}</p>
  </Dialog>
{:else if revoking}
  {const { name } = $derived(revoking)}
  <Ask
    title={t("club-revoke", { name })}
    confirm={t("club-revoke-now")}
    onclose={() => (revoking = undefined)}
    run={() => api.revoke_player(name).then(() => true)}
  >
    <p>{t("club-revoke-hint")}</p>
  </Ask>
{:else if giving}
  {const own = $derived(giving)}
  <Ask
    title={t("club-give", { name: own.player.name })}
    confirm={t("club-give-copy")}
    disabled={!own.warband}
    onclose={() => (giving = undefined)}
    run={() => give(own.player, own.warband)}
  >
    <WarbandPicker picked={own.warband ? [own.warband] : []} onpick={({ id }) => (own.warband = id)} />
  </Ask>
{/if}

<style>
  li {
    align-content: center;
    min-height: 38px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .key {
    text-align: center;
  }
</style>
