<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Screen from "@lucide/svelte/icons/presentation";
  import Share from "@lucide/svelte/icons/share-2";
  import Users from "@lucide/svelte/icons/users";
  import { api, type StandingView, type TieBreak } from "../lib/api";
  import Emblem from "../lib/Emblem.svelte";
  import Empty from "../lib/Empty.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import Entries from "./Entries.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import StandingDialog from "./StandingDialog.svelte";
  import type { Season } from "./season.svelte";
  import { session } from "../lib/session.svelte";
  import { narrow } from "../lib/narrow";

  let { season }: { season: Season } = $props();
  const { view, rules } = $derived(season);
  let joining = $state(false);
  const latest = load(() => api.campaign_log(view.id, null, true, 5));
  const { ties, terms, explained } = $derived(view.contest);
  let asked = $state<string>();
  const standing = $derived(view.standings.find(({ id }) => id === asked));
  const columns = $derived.by(() => {
    const [lasts, wide] = [!terms.tournament, !narrow.current];
    const own = (
      [
        ["won", true],
        ["drawn", true],
        ["lost", true],
        ["defeated", wide && !ties && rules.counts_defeated],
        ["purse", lasts && (wide || !ties)],
        ["value", wide && lasts && rules.trade],
        ["rating", wide && view.standings.some(({ rating }) => rating !== null)],
        ["experience", wide && lasts && rules.experience],
        ["fighters", wide && !ties],
        ["losses", wide && lasts],
      ] as const
    ).flatMap(([key, shown]) =>
      shown ? [{ key, label: t(`season-${key}`), of: (it: StandingView) => it[key] }] : [],
    );
    const counted = (key: "points" | TieBreak) => ({
      key,
      label: t(key === "points" ? "contest-points-column" : `contest-${key}`),
      of: (it: StandingView) => it.tally?.[key],
    });
    return ties
      ? [counted("points"), ...own.slice(0, 3), ...(wide ? ties.map(counted) : []), ...own.slice(3)]
      : own;
  });
</script>

{#snippet join(primary: boolean)}
  {#if session.organises || (session.role !== "onlooker" && !view.contest.locked)}<button
      class={["btn", { primary }]}
      onclick={() => (joining = true)}
    >
      <Plus />{t(terms.tournament && !session.organises ? "contest-send-list" : "season-join")}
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
          {#each columns as { key, label } (key)}<th class="number">
              {#if narrow.current && key !== "purse"}<abbr title={label}>
                  {key === "points" ? "Pts" : label.slice(0, 1)}
                </abbr>{:else}{label}{/if}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each view.standings as warband (warband.id)}
          <tr class={{ own: warband.own }} data-game={view.season.game} data-faction={warband.faction_id}>
            <td class="rank serif">
              {#if ties || session.organises}<button
                  class="link"
                  aria-label={t("contest-why", { rank: warband.rank, name: warband.name })}
                  title={t("contest-why", { rank: warband.rank, name: warband.name })}
                  onclick={() => (asked = warband.id)}
                >
                  {warband.rank}
                </button>
              {:else}{warband.rank}{/if}
            </td>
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
                  {#if warband.retired}<span class="tag">{t("contest-retired")}</span>{/if}
                  <p class="muted small">
                    {[warband.player, warband.club, warband.faction].filter(Boolean).join(" · ")}
                  </p>
                </div>
              </div>
            </th>
            {#each columns as { key, of } (key)}
              <td class={["number", key]}>
                {of(warband) ?? "?"}
                {#if key === "purse" && warband.debts}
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
      <span class="grow"></span>
      <button class="btn" onclick={() => (season.telling = "standings")}><Share />{t("story")}</button>
      <button class="btn wide-only" onclick={() => (season.projecting = "standings")}>
        <Screen />{t("contest-project")}
      </button>
    </div>
    {#if explained.length}<p class="muted small foot">{explained.join(" ")} {t("contest-why-hint")}</p>{/if}
  </div>
  {#if latest.value?.count}
    <h2 class="rubric">{t("season-latest")}</h2>
    <Entries {season} entries={latest.value.entries} />
  {/if}
{:else}
  <Empty icon={Users} title={t("season-no-warband")} text={season.joinHint}>
    {@render join(true)}
  </Empty>
{/if}
{#if standing}<StandingDialog {season} {standing} onclose={() => (asked = undefined)} />{/if}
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
  .rank .link {
    min-width: 24px;
    text-decoration-style: dotted;
    text-decoration-thickness: 1px;
  }
  td.points {
    font-size: 17px;
  }
  .points,
  .won {
    font-weight: 600;
  }
  .foot {
    margin-top: 12px;
  }
  /* A league has twelve columns of figures, which must leave the names some room. */
  @media (min-width: 901px) and (max-width: 1180px) {
    th,
    td {
      padding-inline: 4px;
    }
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
