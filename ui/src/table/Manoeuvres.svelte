<!-- @component What a fighter can still pay for. A tap spends the AP. -->
<script lang="ts">
  import Help from "@lucide/svelte/icons/circle-question-mark";
  import { percent } from "../advice/figures";
  import { api, type BattlePlace, type ManoeuvreView } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { reference } from "../lib/reference.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { SavedGame } from "./saved-game.svelte";

  interface Props {
    saved: SavedGame;
    game: string;
    who: BattlePlace;
    acted: boolean;
    onperform: (manoeuvre: string, missed: boolean) => Promise<unknown>;
  }
  let { saved, game, who, acted, onperform }: Props = $props();
  const { id, revision } = $derived(saved.game);
  const { side, fighter } = $derived(who);
  const groups = load(() => (void revision, api.table_manoeuvres(id, { side, fighter })));
  let rolled = $state("");
  $effect(() => {
    if (saved.game.can_redo) rolled = "";
  });

  async function perform({ key, label, sum }: ManoeuvreView) {
    // The roll comes first: paying may take the manoeuvre off the list.
    const result = saved.rolls && sum ? await attempt(api.table_roll(id, who, key)) : undefined;
    await onperform(key, result?.missed ?? false);
    rolled = result ? `${label}. ${result.told}` : "";
  }

  function figures({ sum, chance, figures }: ManoeuvreView): string {
    return [sum, chance !== null && percent(chance, session.lang, 0), ...figures].filter(Boolean).join(" · ");
  }
</script>

{#each groups.value ?? [] as { key, title, manoeuvres }, at (key)}
  <details open={at === 0 || key === "attack"}>
    <summary class="small">{title} <span class="muted">({manoeuvres.length})</span></summary>
    <ul class="plain">
      {#each manoeuvres as own (own.key)}
        <li class="row">
          <button class="row grow do" onclick={() => perform(own)}>
            <span class="tag">{t("table-ap", { ap: own.ap ?? "?" })}</span>
            <span class="grow"><b>{own.label}</b> <span class="small muted">{figures(own)}</span></span>
          </button>
          <IconButton
            icon={Help}
            label={t("reference-of", { name: own.label })}
            onclick={() => reference.open({ game, entry: own.rule })}
          />
        </li>
      {/each}
    </ul>
  </details>
{:else}
  {#if groups.value}<p class="small muted">{t("table-no-actions")}</p>{/if}
{/each}
{#if groups.error}<p class="notice bad" role="alert">{groups.error}</p>{/if}
{#if !acted}<p class="small muted">{t("table-activate-first")}</p>{/if}
<label class="check small"><input type="checkbox" bind:checked={saved.rolls} />{t("table-dice")}</label>
<p class={{ notice: rolled, "sr-only": !rolled }} role="status">{rolled}</p>

<style>
  summary {
    color: var(--accent);
    font-weight: 600;
  }
  li {
    gap: 0;
    border-bottom: 1px solid var(--line);
  }
  .do {
    min-height: 34px;
    padding: 2px 4px;
    border-radius: var(--radius);
    line-height: 1.15;
  }
  .do:hover {
    background: var(--tint);
  }
  .notice {
    position: sticky;
    bottom: 0;
  }
</style>
