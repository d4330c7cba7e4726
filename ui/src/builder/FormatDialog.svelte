<!-- @component The faction, budget, options and house rules of a list. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Edit, GameView, OptionValue } from "../lib/api";
  import BudgetFields from "../lib/BudgetFields.svelte";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { t } from "../lib/words";
  import type { Draft } from "./draft.svelte";
  import HouseRules from "./HouseRules.svelte";

  let { draft, game, onclose }: { draft: Draft; game: GameView; onclose: () => void } = $props();
  const before = untrack(() => draft.view);
  let faction = $state(before.faction);
  let budget = $state(before.budget);
  let format = $state.raw(before.format);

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
    await draft.edit({ together });
  }
</script>

<Dialog title={t("builder-format-title")} width={640} {onclose} onsubmit={apply}>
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
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary">{t("builder-apply")}</button>
  {/snippet}
</Dialog>
