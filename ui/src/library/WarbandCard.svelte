<script lang="ts">
  import Restore from "@lucide/svelte/icons/archive-restore";
  import Copy from "@lucide/svelte/icons/copy";
  import Pencil from "@lucide/svelte/icons/pencil-line";
  import Printer from "@lucide/svelte/icons/printer";
  import Tag from "@lucide/svelte/icons/tag";
  import User from "@lucide/svelte/icons/user";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api, type WarbandSummary } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import { day, t } from "../lib/words";
  import { putInBin } from "./deleting";
  import LabelDialog from "./LabelDialog.svelte";

  interface Props {
    warband: WarbandSummary;
    deleted: boolean;
    /** While any warband is ticked, a click on a card ticks it rather than opens it. */
    selecting: boolean;
    picked: boolean;
    onpick: (range: boolean) => void;
  }
  let { warband, deleted, selecting, picked, onpick }: Props = $props();
  const id = $derived(warband.id);
  let labelling = $state(false);
  let purging = $state(false);
  let newName = $state<string>();
  const subtitle = $derived([session.game(warband.game)?.name, warband.faction].filter(Boolean).join(" · "));

  async function change(call: Promise<unknown>): Promise<boolean> {
    return (await attempt(call)) !== undefined;
  }

  function open({ ctrlKey, metaKey, shiftKey }: MouseEvent) {
    if (selecting || deleted || ctrlKey || metaKey || shiftKey) onpick(shiftKey);
    else nav.go({ screen: "builder", id });
  }

  async function rename() {
    if (newName?.trim()) await change(api.rename_warband(warband.id, newName));
    newName = undefined;
  }
</script>

<li class={["panel", { picked, selecting }]} data-game={warband.game} data-faction={warband.faction_id}>
  <div class="row">
    <Emblem game={warband.game} faction={warband.faction_id} size={36} />
    <div class="grow">
      <h3 class="clip">
        <button class="open" tabindex={selecting || deleted ? -1 : 0} onclick={open}>{warband.name}</button>
      </h3>
      <p class="muted small clip">{subtitle}</p>
    </div>
    <p class="total">
      <b>{warband.total}{warband.exact ? "" : "+"}</b>{#if warband.budget !== null}<span class="muted small">
          &nbsp;/ {warband.budget}
        </span>{/if}
    </p>
    <label class="tick">
      <input
        type="checkbox"
        aria-label={t("library-select", { name: warband.name })}
        checked={picked}
        onclick={({ shiftKey }) => onpick(shiftKey)}
      />
    </label>
  </div>
  <p class="fighters small">{warband.fighters.join(", ") || t("library-nobody")}</p>
  {#if warband.flag}<p class="notice unsure small">{warband.flag}</p>{/if}
  {#if warband.drift}<p class="notice unsure small">{warband.drift}</p>{/if}
  {#if warband.player || warband.tags.length}
    <p class="labels small">
      {#if warband.player}<span class="player clip">
          <User role="img" aria-label={t("library-player")} />
          {warband.player}
        </span>{/if}
      {#each warband.tags as tag (tag)}<span class="tag clip">{tag}</span>{/each}
    </p>
  {/if}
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
        <IconButton small icon={Tag} label={t("library-labels")} onclick={() => (labelling = true)} />
        <IconButton
          small
          icon={Copy}
          label={t("duplicate")}
          onclick={() => change(api.duplicate_warband(warband.id))}
        />
        <IconButton
          small
          icon={Bin}
          label={t("delete")}
          onclick={() => putInBin([id], t("library-was-deleted", { name: warband.name }))}
        />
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
  {#if labelling}<LabelDialog ids={[id]} title={warband.name} onclose={() => (labelling = false)} />{/if}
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
    border-left: 4px solid var(--accent);
  }
  .picked {
    border-color: var(--accent);
    background: var(--tint);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .selecting .actions {
    visibility: hidden;
  }
  .tick {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    margin-inline: -4px -8px;
    cursor: pointer;
  }
  .labels {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  .player {
    margin-right: 4px;
    font-weight: 600;
  }
  .player > :global(svg) {
    color: var(--muted);
    vertical-align: -0.15em;
  }
  .tag {
    box-shadow: inset 0 0 0 1px var(--line);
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
    max-width: 100%;
    overflow: hidden;
    outline: none;
    text-overflow: ellipsis;
    white-space: nowrap;
    vertical-align: top;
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
    .tick {
      width: 44px;
      height: 44px;
      margin-inline: -8px 0;
    }
    .labels {
      padding-block: 2px 4px;
    }
    .foot {
      gap: 0;
      padding-top: 0;
    }
    h3 {
      margin-block: -11px;
    }
  }
</style>
