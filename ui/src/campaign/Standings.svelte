<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Users from "@lucide/svelte/icons/users";
  import { api } from "../lib/api";
  import Emblem from "../lib/Emblem.svelte";
  import Empty from "../lib/Empty.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import Entries from "./Entries.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import type { Season } from "./season.svelte";
  import { session } from "../lib/session.svelte";
  import { narrow } from "../lib/narrow";

  let { season }: { season: Season } = $props();
  const { view, rules } = $derived(season);
  let joining = $state(false);
  const latest = load(() => api.campaign_log(view.id, null, true, 5));
  const columns = $derived(
    (
      [
        ["won", true],
        ["drawn", true],
        ["lost", true],
        ["defeated", rules.counts_defeated],
        ["purse", true],
        ["value", rules.trade],
        ["rating", view.standings.some(({ rating }) => rating !== null)],
        ["experience", rules.experience],
        ["fighters", true],
        ["losses", true],
      ] as const
    )
      .filter(
        ([column, shown]) => shown && (!narrow.current || ["won", "drawn", "lost", "purse"].includes(column)),
      )
      .map(([column]) => column),
  );
</script>

{#snippet join(primary: boolean)}
  {#if session.role !== "onlooker"}<button class={["btn", { primary }]} onclick={() => (joining = true)}>
      <Plus />{t("season-join")}
    </button>{/if}
{/snippet}

{#if view.standings.length}
  <div class="panel">
    <table class="ledger">
      <caption class="sr-only">{t("season-tab-standings")}</caption>
      <thead>
        <tr>
          <th class="rank"><span class={{ "sr-only": narrow.current }}>{t("season-rank")}</span></th>
          <th>{t("season-warband")}</th>
          {#each columns as column (column)}<th class="number">
              {#if narrow.current && column !== "purse"}<abbr title={t(`season-${column}`)}>
                  {t(`season-${column}`).slice(0, 1)}
                </abbr>{:else}{t(`season-${column}`)}{/if}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each view.standings as warband (warband.id)}
          <tr class={{ own: warband.own }} data-game={view.season.game} data-faction={warband.faction_id}>
            <td class="rank serif">{warband.rank}</td>
            <th scope="row">
              <div class="row">
                <Emblem
                  game={view.season.game}
                  faction={warband.faction_id}
                  size={narrow.current ? 24 : 34}
                />
                <div class="grow">
                  {#if warband.seen}<button class="serif name" onclick={() => season.show(warband.id)}>
                      {warband.name}
                    </button>{:else}<span class="serif name">{warband.name}</span>{/if}
                  <p class="muted small">{[warband.player, warband.faction].filter(Boolean).join(" · ")}</p>
                </div>
              </div>
            </th>
            {#each columns as column (column)}
              <td class={["number", column]}>
                {warband[column] ?? "?"}
                {#if column === "purse" && warband.debts}
                  <p class="bad small">{t("season-owes", { sum: warband.debts })}</p>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row wrap foot">
      {@render join(view.standings.length < 2 || !view.standings.some(({ acts }) => acts))}
      {#if view.standings.length < 2}<span class="muted">{t("season-needs-rival")}</span>{/if}
    </div>
  </div>
  {#if latest.value?.count}
    <h2 class="rubric">{t("season-latest")}</h2>
    <Entries {season} entries={latest.value.entries} />
  {/if}
{:else}
  <Empty
    icon={Users}
    title={t("season-no-warband")}
    text={t("season-join-hint", { purse: view.terms.purse })}
  >
    {@render join(true)}
  </Empty>
{/if}
{#if joining}<JoinDialog {season} onclose={() => (joining = false)} />{/if}

<style>
  .panel {
    padding-top: 6px;
  }
  .rank {
    width: 46px;
  }
  td.rank {
    color: var(--accent);
    font-size: 21px;
  }
  .name {
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  .own {
    background: var(--tint);
  }
  abbr {
    text-decoration: none;
  }
  button.name:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  th p {
    font-weight: 400;
  }
  .won {
    font-weight: 600;
  }
  .foot {
    margin-top: 12px;
  }
  @media (max-width: 900px) {
    .panel {
      padding-inline: 8px;
    }
    .rank {
      width: 24px;
    }
    button.name {
      margin-block: -10px;
    }
  }
</style>
