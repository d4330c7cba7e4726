<!-- @component The packs that lie over a game's cards, and the player's edits as a pack to give. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api, refusal, saveAs, type Upload } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ChangeDialog from "./ChangeDialog.svelte";
  import { change, outcome } from "./changes";

  let { game, onfile, onclose }: { game: string; onfile: (file: Upload) => void; onclose: () => void } =
    $props();
  const shelf = load(() => api.pack_shelf(game));
  const builtIn = $derived(session.game(game)?.packs ?? []);
  let name = $state("");
  let error = $state<string>();
  let said = $state("");
  let removing = $state<string>();
  let forgetting = $state(false);

  async function turn(pack: string, box: HTMLInputElement) {
    const on = box.checked;
    try {
      const report = await change(game, { switch: { pack, on } });
      [said, error] = [
        outcome(t(on ? "catalog-pack-on" : "catalog-pack-off", { name: pack }), report),
        undefined,
      ];
    } catch (failure) {
      [error, box.checked] = [refusal(failure).message, !on];
    }
  }

  async function give() {
    if (shelf.value?.edits && (await saving(saveAs("edits_as_pack", game, name)))) onclose();
  }
</script>

<Dialog title={t("catalog-packs")} width={600} error={error ?? shelf.error} {onclose} onsubmit={give}>
  {#if shelf.value}
    {const { packs, edits, waiting } = $derived(shelf.value)}
    <section class="stack">
      <h3 class="rubric">{t("catalog-packs-received")}</h3>
      <p class="muted">{t("catalog-packs-hint")}</p>
      {#if packs.length}
        <ul class="plain">
          {#each packs as pack (pack.name)}
            <li class="row">
              <label class="check grow">
                <input
                  type="checkbox"
                  checked={pack.on}
                  onchange={(event) => turn(pack.name, event.currentTarget)}
                />
                <b class="clip">{pack.name}</b>
              </label>
              <span class="muted small">{t("catalog-cards", { count: pack.cards })}</span>
              <IconButton
                icon={Download}
                label={t("catalog-pack-save", { name: pack.name })}
                onclick={() => saving(saveAs("pack_file", game, pack.name))}
              />
              <IconButton
                icon={Bin}
                label={t("remove-named", { name: pack.name })}
                onclick={() => (removing = pack.name)}
              />
            </li>
          {/each}
        </ul>
        <p class="small" role="status">{said}</p>
      {/if}
      <div><FileButton accept=".muster-pack,.json" {onfile}>{t("catalog-pack-import")}</FileButton></div>
      {#each builtIn as pack (pack.id)}<p class="muted small">
          {t("catalog-pack-built-in", { name: pack.label })}
        </p>{/each}
    </section>
    <section class="stack">
      <h3 class="rubric">{t("catalog-your-edits")}</h3>
      <p class="muted">{t("catalog-edits", { count: edits })}</p>
      {#if waiting}<p class="notice unsure">{t("catalog-waiting", { count: waiting })}</p>{/if}
      {#if edits}
        <div class="row give">
          <label class="field grow">
            <span>{t("catalog-pack-name")}</span><input maxlength="200" bind:value={name} />
          </label>
          <button class="btn primary"><Download />{t("catalog-pack-export")}</button>
        </div>
        <div>
          <button type="button" class="btn quiet small danger" onclick={() => (forgetting = true)}>
            {t("catalog-forget")}…
          </button>
        </div>
      {/if}
    </section>
  {/if}
</Dialog>

{#if removing}
  <ChangeDialog
    {game}
    wanted={{ remove: { pack: removing } }}
    title={t("catalog-remove-title", { name: removing })}
    action={t("catalog-remove")}
    done={t("catalog-remove-done", { name: removing })}
    onclose={() => (removing = undefined)}
  />
{:else if forgetting}
  <ChangeDialog
    {game}
    wanted={{ revert: null }}
    title={t("catalog-forget-title")}
    action={t("catalog-forget")}
    done={t("catalog-forget-done")}
    onclose={() => (forgetting = false)}
  />
{/if}

<style>
  li {
    border-bottom: 1px solid var(--line);
  }
  .give {
    align-items: flex-end;
  }
</style>
