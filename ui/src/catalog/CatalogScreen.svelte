<script lang="ts" module>
  /** The game last looked at, for as long as the window is open. */
  let last: string | undefined;
</script>

<script lang="ts">
  import Package from "@lucide/svelte/icons/package";
  import Sheet from "@lucide/svelte/icons/sheet";
  import Upload from "@lucide/svelte/icons/file-up";
  import { untrack } from "svelte";
  import { upload, type Kind, type Upload as PickedFile } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { nav, type Route } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { inbox } from "../sharing/inbox.svelte";
  import Browser from "./Browser.svelte";
  import ChangeDialog from "./ChangeDialog.svelte";
  import PacksDialog from "./PacksDialog.svelte";
  import SpreadsheetDialog from "./SpreadsheetDialog.svelte";
  import { narrow } from "../lib/narrow";

  let { route }: { route: Extract<Route, { screen: "catalog" }> } = $props();
  let game = $state(untrack(() => route.game ?? last ?? session.games[0]?.id ?? ""));
  let kind = $state<Kind>("profile");
  let open = $state<"packs" | "spreadsheet">();
  let file = $state.raw<PickedFile>();
  const games = $derived(session.games.map(({ id, name }) => ({ id, label: name })));

  function take(picked: PickedFile) {
    [open, file] = [undefined, picked];
  }

  $effect(() => {
    const { pack } = inbox;
    if (!pack) return;
    inbox.pack = undefined;
    if (pack.game && session.game(pack.game)) choose((game = pack.game));
    take(pack.file);
  });

  $effect(() => {
    inbox.held = file !== undefined;
    return () => (inbox.held = false);
  });

  /** Here, a dropped file is taken for cards rather than for a list. */
  async function drop(event: DragEvent) {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped || !session.isOwner) return;
    event.preventDefault();
    const picked = await attempt(upload(dropped));
    if (picked) take(picked);
  }

  function choose(id: string) {
    [last, kind] = [id, "profile"];
    nav.note({ screen: "catalog", game: id }, true);
  }
</script>

<svelte:document ondrop={drop} />

<div class="screen" data-game={game}>
  <div class="row">
    <h1>{t("nav-catalog")}</h1>
    <div class="grow">
      {#if narrow.current}<select
          aria-label={t("library-game")}
          bind:value={game}
          onchange={() => choose(game)}
        >
          {#each games as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>{:else}<Chips
          label={t("library-game")}
          bare
          options={games}
          bind:value={game}
          onchange={choose}
        />{/if}
    </div>
    {#if session.isOwner}<button class="btn" onclick={() => (open = "packs")}>
        <Package />{t("catalog-packs")}
      </button>
      <button class="btn" onclick={() => (open = "spreadsheet")}><Sheet />{t("catalog-spreadsheet")}</button>
      <FileButton onfile={take}><Upload />{t("catalog-import")}</FileButton>{/if}
  </div>
  {#key game}<Browser {game} bind:kind />{/key}

  {#if open === "packs"}
    <PacksDialog {game} onfile={take} onclose={() => (open = undefined)} />
  {:else if open === "spreadsheet"}
    <SpreadsheetDialog {game} {kind} onfile={take} onclose={() => (open = undefined)} />
  {/if}
  {#if file}{#key file}<ChangeDialog
        {game}
        wanted={{ import: file }}
        title={file.name}
        action={t("catalog-import")}
        done={t("catalog-imported", { name: file.name })}
        onclose={() => (file = undefined)}
      />{/key}{/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    max-width: 1600px;
    margin: 0 auto;
    padding: 16px 20px;
  }
  h1 {
    margin-right: 12px;
  }
  @media (max-width: 900px) {
    .screen {
      display: block;
      padding: 10px 12px;
      overflow-y: auto;
    }
    .row {
      flex-wrap: wrap;
    }
    select {
      width: 100%;
    }
  }
</style>
