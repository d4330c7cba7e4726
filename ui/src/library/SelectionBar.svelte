<!-- @component What can be done to the ticked warbands, all at once. -->
<script lang="ts">
  import Restore from "@lucide/svelte/icons/archive-restore";
  import Copy from "@lucide/svelte/icons/copy";
  import Export from "@lucide/svelte/icons/file-output";
  import Printer from "@lucide/svelte/icons/printer";
  import Tag from "@lucide/svelte/icons/tag";
  import Bin from "@lucide/svelte/icons/trash-2";
  import X from "@lucide/svelte/icons/x";
  import { api } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { narrow } from "../lib/narrow";
  import { session } from "../lib/session.svelte";
  import { isTyping } from "../lib/shortcuts";
  import { announce, attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { putInBin } from "./deleting";
  import ExportDialog from "./ExportDialog.svelte";
  import LabelDialog from "./LabelDialog.svelte";
  import PrintDialog from "./PrintDialog.svelte";
  import { MOST_SELECTED, type Selection } from "./selection.svelte";

  interface Props {
    selection: Selection;
    /** How many warbands the filters let through. */
    matching: number;
    deleted: boolean;
  }
  let { selection, matching, deleted }: Props = $props();
  const count = $derived(selection.ids.length);
  /** A dialog keeps the warbands that it was opened for. */
  let asking = $state.raw<{ what: "labels" | "export" | "print" | "purge"; ids: string[] }>();
  const ask = (what: NonNullable<typeof asking>["what"]) => () => (asking = { what, ids: selection.ids });
  const onclose = () => (asking = undefined);
  let busy = false;

  /** One at a time, since a key that is held repeats. */
  async function finish(work: (ids: string[]) => Promise<boolean>) {
    if (busy) return;
    busy = true;
    if (await work(selection.ids)) selection.clear();
    busy = false;
  }

  function run(command: (ids: string[]) => Promise<unknown>, news: string) {
    return finish(async (ids) => {
      const done = (await attempt(command(ids))) !== undefined;
      if (done) announce(t(news, { count: ids.length }));
      return done;
    });
  }

  const remove = () => finish((ids) => putInBin(ids, t("library-were-deleted", { count: ids.length })));

  const actions = $derived(
    deleted
      ? [
          {
            label: "library-restore",
            icon: Restore,
            run: () => run(api.restore_warbands, "library-were-restored"),
          },
          ...(session.isOwner ? [] : [{ label: "club-purge", icon: Bin, run: ask("purge") }]),
        ]
      : [
          {
            label: narrow.current ? "library-labels-short" : "library-labels",
            icon: Tag,
            run: ask("labels"),
          },
          { label: "duplicate", icon: Copy, run: () => run(api.duplicate_warbands, "library-were-copied") },
          { label: "library-export", icon: Export, run: ask("export") },
          { label: "print", icon: Printer, run: ask("print") },
          { label: "delete", icon: Bin, run: remove },
        ],
  );

  function onkeydown(event: KeyboardEvent) {
    if (isTyping(event) || asking) return;
    if (event.key === "Escape") selection.clear();
    else if (event.key === "Delete" && !deleted) void remove();
  }
</script>

<svelte:window {onkeydown} />

<section class="bar" aria-label={t("library-selection")} data-deep>
  <div class="row grow">
    <IconButton icon={X} label={t("library-select-none")} onclick={() => selection.clear()} />
    <b role="status">{t("library-selected", { count })}</b>
    <button
      class="link"
      disabled={count >= Math.min(matching, MOST_SELECTED)}
      onclick={() => attempt(selection.all())}
    >
      {matching > MOST_SELECTED
        ? t("library-select-first", { count: MOST_SELECTED })
        : t("library-select-all", { count: matching })}
    </button>
  </div>
  <div class={narrow.current ? "thumb-bar" : "row"}>
    {#each actions as { label, icon: Icon, run: onclick } (label)}
      <button class={{ btn: !narrow.current }} {onclick}><Icon /><span class="clip">{t(label)}</span></button>
    {/each}
  </div>
</section>

{#if asking?.what === "labels"}
  <LabelDialog ids={asking.ids} title={t("library-labels-of", { count: asking.ids.length })} {onclose} />
{:else if asking?.what === "export"}
  <ExportDialog ids={asking.ids} {onclose} />
{:else if asking?.what === "print"}
  <PrintDialog ids={asking.ids} {onclose} />
{:else if asking}
  <Dialog
    title={t("club-purge")}
    {onclose}
    onsubmit={() => run(api.purge_warbands, "library-were-purged").then(onclose)}
  >
    <p>{t("library-purge-several", { count })}</p>
    {#snippet buttons()}<button class="btn danger">{t("club-purge")}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    padding: 8px max(24px, calc((100% - 1180px) / 2));
    border-top: 2px solid var(--accent);
    background: var(--paper);
  }
  .grow {
    min-width: max-content;
  }
  @media (max-width: 900px) {
    .bar {
      display: block;
      padding: 0;
    }
    .grow {
      gap: 4px;
      min-width: 0;
      padding-right: 12px;
      font-size: 14px;
    }
    .link {
      margin-left: auto;
      text-align: right;
    }
  }
</style>
