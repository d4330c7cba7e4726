<script lang="ts">
  import Restore from "@lucide/svelte/icons/archive-restore";
  import Copy from "@lucide/svelte/icons/copy";
  import Pencil from "@lucide/svelte/icons/pencil-line";
  import Printer from "@lucide/svelte/icons/printer";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api, type WarbandSummary } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import GameIcon from "../lib/GameIcon.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import { day, t } from "../lib/words";

  let { warband, deleted }: { warband: WarbandSummary; deleted: boolean } = $props();
  let purging = $state(false);
  let newName = $state<string>();
  const subtitle = $derived([session.game(warband.game)?.name, warband.faction].filter(Boolean).join(" · "));

  async function change(call: Promise<unknown>): Promise<boolean> {
    return (await attempt(call)) !== undefined;
  }

  async function remove() {
    const { id, name } = warband;
    if (await change(api.delete_warband(id))) {
      announce(t("library-was-deleted", { name }), {
        label: t("library-restore"),
        run: () => change(api.restore_warband(id)),
      });
    }
  }

  async function rename() {
    if (newName?.trim()) await change(api.rename_warband(warband.id, newName));
    newName = undefined;
  }
</script>

<li class="panel" data-game={warband.game}>
  <div class="row">
    <GameIcon game={warband.game} size={34} />
    <div class="grow">
      <h3 class="clip">
        {#if deleted}{warband.name}{:else}<button
            class="open"
            onclick={() => nav.go({ screen: "builder", id: warband.id })}
          >
            {warband.name}
          </button>{/if}
      </h3>
      <p class="muted small clip">{subtitle}</p>
    </div>
    <p class="total">
      <b>{warband.total}{warband.exact ? "" : "+"}</b>{#if warband.budget !== null}<span class="muted small">
          &nbsp;/ {warband.budget}
        </span>{/if}
    </p>
  </div>
  <p class="fighters small">{warband.fighters.join(", ") || t("library-nobody")}</p>
  {#if warband.flag}<p class="notice unsure small">{warband.flag}</p>{/if}
  {#if warband.drift}<p class="notice unsure small">{warband.drift}</p>{/if}
  <div class="row small foot">
    <VerdictBadge verdict={warband.verdict} />
    <span class="muted grow clip"><span class="wide-only">{day(warband.updated_at)}</span></span>
    <div class="actions" role="group" aria-label={warband.name}>
      {#if deleted}
        <button class="btn small" onclick={() => change(api.restore_warband(warband.id))}>
          <Restore />{t("library-restore")}
        </button>
        {#if !session.isOwner}<IconButton
            small
            icon={Bin}
            label={t("club-purge")}
            onclick={() => (purging = true)}
          />{/if}
      {:else}
        <IconButton
          small
          icon={Printer}
          label={t("print")}
          onclick={() => nav.go({ screen: "print", warband: warband.id })}
        />
        <IconButton
          small
          icon={Pencil}
          label={t("library-rename")}
          onclick={() => (newName = warband.name)}
        />
        <IconButton
          small
          icon={Copy}
          label={t("duplicate")}
          onclick={() => change(api.duplicate_warband(warband.id))}
        />
        <IconButton small icon={Bin} label={t("delete")} onclick={remove} />
      {/if}
    </div>
  </div>
  {#if purging}<Dialog
      title={warband.name}
      onclose={() => (purging = false)}
      onsubmit={() => change(api.purge_warband(warband.id))}
    >
      <p>{t("club-purge-hint")}</p>
      {#snippet buttons()}<button class="btn danger">{t("club-purge")}</button>{/snippet}
    </Dialog>{/if}
  {#if newName !== undefined}
    <Dialog title={t("library-rename")} onclose={() => (newName = undefined)} onsubmit={rename}>
      <label class="field">
        <span>{t("field-name")}</span><input
          required
          maxlength="120"
          bind:value={newName}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
      {#snippet buttons()}<button class="btn primary">{t("save")}</button>{/snippet}
    </Dialog>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 12px 14px 8px;
  }
  li:has(.open:hover),
  li:has(.open:focus-visible) {
    border-color: var(--accent);
  }
  li:has(.open:focus-visible) {
    outline: 2px solid var(--accent);
  }
  h3 {
    font-size: 18px;
  }
  .open {
    outline: none;
  }
  /* The whole card opens the warband. */
  .open::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .total b {
    font-size: 19px;
  }
  .fighters {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .foot {
    margin-top: auto;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .actions {
    position: relative;
    display: flex;
  }
  @media (max-width: 900px) {
    li {
      gap: 2px;
      padding: 6px 4px 0 12px;
    }
    .total {
      padding-right: 8px;
    }
    .foot {
      padding-top: 0;
    }
    h3 {
      margin-block: -11px;
    }
  }
</style>
