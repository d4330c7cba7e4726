<script lang="ts">
  import { untrack } from "svelte";
  import { api, refusal, type GameView } from "../lib/api";
  import BudgetFields from "../lib/BudgetFields.svelte";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";

  let { game, onclose }: { game: GameView; onclose: () => void } = $props();
  const { factions, presets } = untrack(() => game);
  let name = $state("");
  let faction = $state(factions[0]?.id ?? null);
  let budget = $state(presets[0]?.budget ?? null);
  let format = $state.raw(presets[0]?.format ?? {});
  let ost = $state(false);
  const OST_BUDGET = 1200;
  let error = $state<string>();

  async function create() {
    try {
      nav.go({
        screen: "builder",
        id: await api[ost ? "create_ost" : "create_warband"]({
          game: game.id,
          name,
          faction,
          budget,
          format,
        }),
      });
    } catch (failure) {
      error = refusal(failure).message;
    }
  }
</script>

<div data-game={game.id} data-faction={faction}>
  <Dialog title="{game.name} · {game.new_label}" width={560} {error} {onclose} onsubmit={create}>
    <label class="field">
      <span>{t("field-name")}</span><input
        bind:value={name}
        maxlength="120"
        placeholder={t("library-name-later")}
      />
    </label>
    {#if factions.length}<Chips label={t("field-faction")} options={factions} bind:value={faction}>
        {#snippet icon(id)}<Emblem game={game.id} faction={id} size={20} />{/snippet}
      </Chips>{/if}
    {#if game.osts}<label class="check">
        <input
          type="checkbox"
          bind:checked={ost}
          onchange={({ currentTarget }) =>
            (budget = currentTarget.checked ? OST_BUDGET : (presets[0]?.budget ?? null))}
        />{t("ost-choose")}
      </label>{/if}
    <BudgetFields {game} presets={!ost} bind:budget bind:format />
    {#snippet buttons()}
      <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
      <button class="btn primary">{t("library-create")}</button>
    {/snippet}
  </Dialog>
</div>
