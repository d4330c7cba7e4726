<!-- @component The faction, budget, options and house rules of a list. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, refusal, saveAs, type Edit, type GameView, type OptionValue, type Upload } from "../lib/api";
  import BudgetFields from "../lib/BudgetFields.svelte";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import { saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import HouseRules from "./HouseRules.svelte";

  let { editor, game, onclose }: { editor: Editor; game: GameView; onclose: () => void } = $props();
  const before = untrack(() => editor.view);
  let faction = $state(before.faction);
  let budget = $state(before.budget);
  let format = $state.raw(before.format);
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

  function setOption(key: string, value: OptionValue | undefined) {
    const others = Object.entries(format.options ?? {}).filter(([own]) => own !== key);
    format = {
      ...format,
      options: Object.fromEntries(value === undefined ? others : [...others, [key, value]]),
    };
  }

  function setPack(id: string, on: boolean) {
    const others = (format.packs ?? []).filter((own) => own !== id);
    format = { ...format, packs: on ? [...others, id] : others };
  }

  async function apply() {
    const together: Edit[] = [{ format: { budget, format } }, ...(faction ? [{ faction }] : [])];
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
  <BudgetFields {game} bind:budget bind:format />
  {#if game.options.length + game.packs.length}
    <fieldset class="field">
      <legend>{t("builder-options")}</legend>
      {#each game.packs as pack (pack.id)}
        <label class="check">
          <input
            type="checkbox"
            checked={format.packs?.includes(pack.id)}
            onchange={(event) => setPack(pack.id, event.currentTarget.checked)}
          />{pack.label}
        </label>
      {/each}
      {#each game.options as { key, label, input } (key)}
        <label class="check">
          {#if input.type === "number"}
            <input
              type="number"
              min={input.min}
              max={input.max}
              placeholder="—"
              value={format.options?.[key]}
              oninput={({ currentTarget: box }) => setOption(key, box.value ? box.valueAsNumber : undefined)}
            />
          {:else}
            <input
              type="checkbox"
              checked={format.options?.[key] === true}
              onchange={(event) => setOption(key, event.currentTarget.checked || undefined)}
            />
          {/if}
          {label}
        </label>
      {/each}
    </fieldset>
  {/if}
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
