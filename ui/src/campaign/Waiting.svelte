<!-- @component What waits for a player's choice: conflicts, advances and successions. -->
<script lang="ts">
  import type { CampaignDecision, PromptView } from "../lib/api";
  import { day, t } from "../lib/words";
  import AdvanceDialog from "./AdvanceDialog.svelte";
  import type { Season } from "./season.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const unled = $derived(view.standings.filter((warband) => warband.needs_leader));
  let choosing = $state.raw<PromptView>();
  const FEW = 6;
  let all = $state(false);

  /** The same fighter again, if he has another, and then the next. */
  function goOn({ warband, fighter }: PromptView) {
    choosing =
      view.pending.find((own) => own.warband === warband && own.fighter === fighter) ?? view.pending[0];
  }

  const decide = (entry: string, decision: CampaignDecision) => season.act({ decide: { entry, decision } });
</script>

{#each view.conflicts as { entry, rival } (entry.id)}
  <div class="notice bad" role="group" aria-label={entry.title}>
    <p><b>{t("season-conflict", { what: entry.title, date: day(entry.date) })}</b></p>
    <p>{entry.conflict} {rival ? t("season-rival", { what: rival }) : ""}</p>
    <div class="row wrap decisions">
      <button class="btn small" onclick={() => decide(entry.id, "discard")}>{t("season-discard")}</button>
      {#if rival}<button class="btn small" onclick={() => decide(entry.id, "prefer")}>
          {t("season-prefer")}
        </button>{/if}
      <button class="btn small" onclick={() => decide(entry.id, "retry")}>{t("season-retry")}</button>
      {#if entry.game}<button class="btn small" onclick={() => (season.reporting = { correcting: entry.id })}>
          {t("season-correct")}
        </button>{/if}
    </div>
  </div>
{/each}
{#if view.set_aside > view.conflicts.length}
  <p class="notice bad">{t("season-more-conflicts", { count: view.set_aside - view.conflicts.length })}</p>
{/if}
{#if view.pending.length}
  <div class="notice unsure row wrap">
    <b>{t("season-pending", { count: view.pending.length })}</b>
    {#each all ? view.pending : view.pending.slice(0, FEW) as prompt (prompt.warband + prompt.fighter)}
      <button class="btn small" onclick={() => (choosing = prompt)}>
        {prompt.name}<span class="muted">{prompt.warband_name}</span>
      </button>
    {/each}
    {#if !all && view.pending.length > FEW}
      <button class="link" onclick={() => (all = true)}>
        {t("library-more", { count: view.pending.length - FEW })}
      </button>
    {/if}
  </div>
{/if}
{#if unled.length}
  <div class="notice unsure row wrap">
    <b>{t("season-unled")}</b>
    {#each unled as { id, name } (id)}<button class="btn small" onclick={() => season.show(id)}>
        {name}
      </button>{/each}
  </div>
{/if}
{#if choosing}
  {#key choosing}<AdvanceDialog
      {season}
      prompt={choosing}
      onsettled={goOn}
      onclose={() => (choosing = undefined)}
    />{/key}
{/if}

<style>
  .decisions {
    margin-top: 6px;
  }
</style>
