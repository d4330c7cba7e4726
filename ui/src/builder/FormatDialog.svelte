<!-- @component The faction, budget, options and house rules of a list. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, refusal, saveAs, type Edit, type GameView, type Upload } from "../lib/api";
  import BudgetFields from "../lib/BudgetFields.svelte";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import FormatOptions from "./FormatOptions.svelte";
  import HouseRules from "./HouseRules.svelte";

  let { editor, game, onclose }: { editor: Editor; game: GameView; onclose: () => void } = $props();
  const before = untrack(() => editor.view);
  let faction = $state(before.faction);
  let budget = $state(before.budget);
  let format = $state.raw(before.format);
  let ost = $state(before.ost !== null);
  let error = $state<string>();
  let warnings = $state.raw<string[]>([]);

  async function open(file: Upload) {
    try {
      const loaded = await api.load_format(game.id, file);
      [budget, format, warnings, error] = [
        loaded.budget ?? budget,
        loaded.format,
        loaded.warnings,
        undefined,
      ];
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  async function apply() {
    const together: Edit[] = [{ format: { budget, format } }, ...(faction ? [{ faction }] : [])];
    if (ost !== (before.ost !== null)) together.push({ ost: ost ? "form" : "dissolve" });
    onclose();
    await editor.edit({ together });
  }
</script>

<Dialog title={t("builder-format-title")} width={640} {error} {onclose} onsubmit={apply}>
  {#if game.factions.length}<Chips
      label={t("field-faction")}
      options={game.factions}
      bind:value={faction}
    />{/if}
  {#if game.osts}<label class="check">
      <input type="checkbox" bind:checked={ost} />{t("ost-choose")}
    </label>{/if}
  {#if before.ost && !ost}<p class="notice unsure small">{t("ost-dissolves")}</p>{/if}
  <BudgetFields {game} presets={!ost} bind:budget bind:format />
  <FormatOptions {game} bind:format />
  <HouseRules {game} bind:format />
  <label class="field">
    <span>{t("catalog-format-name")}</span>
    <input
      maxlength="200"
      value={format.name ?? ""}
      oninput={(event) => (format = { ...format, name: event.currentTarget.value })}
    />
  </label>
  {#each warnings as warning, at (at)}<p class="notice unsure small">{warning}</p>{/each}
  {#snippet buttons()}
    <FileButton class="quiet" accept=".json" onfile={open}>{t("catalog-format-open")}</FileButton>
    <button
      type="button"
      class="btn quiet wide-only"
      onclick={() => saving(saveAs("format_as_file", game.id, budget, format))}
    >
      {t("catalog-format-save")}
    </button>
    <span class="grow"></span>
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary">{t("builder-apply")}</button>
  {/snippet}
</Dialog>
