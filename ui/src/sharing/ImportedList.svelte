<!-- @component A list as it was read, before it joins the library. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import type { ImportedList } from "../lib/api";
  import Emblem from "../lib/Emblem.svelte";
  import { session } from "../lib/session.svelte";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import { t } from "../lib/words";

  let { list }: { list: ImportedList } = $props();
  const game = $derived(session.game(list.game)?.name ?? "");
</script>

<div class="stack" data-game={list.game} data-faction={list.faction_id}>
  <div class="row head">
    <Emblem game={list.game} faction={list.faction_id} size={36} />
    <div class="grow">
      <h3>{list.name || (list.faction ?? game)}</h3>
      <p class="muted small">{[game, list.faction].filter(Boolean).join(" · ")}</p>
    </div>
    <b class="sum">{list.total}{list.exact ? "" : "+"}{list.budget === null ? "" : ` / ${list.budget}`}</b>
    <VerdictBadge verdict={list.verdict} />
  </div>
  {#if list.notices.length > 0}
    <ul class="notice unsure plain">
      {#each list.notices as notice, at (at)}<li>{notice}</li>{/each}
    </ul>
  {/if}
  <table class="ledger" aria-label={t("import-fighters")}>
    <tbody>
      {#each list.fighters as fighter, at (at)}
        {#if fighter.heading}<tr><th colspan="2" class="rubric">{fighter.heading}</th></tr>{/if}
        <tr>
          <th scope="row">
            {fighter.heads > 1 ? `${fighter.heads} × ` : ""}{fighter.name}
            {#if fighter.leader}<Star role="img" aria-label={t("import-leader")} aria-hidden="false" />{/if}
            <p class="muted small picks">{fighter.picks.join(" · ")}</p>
          </th>
          <td class="number">{fighter.cost}{fighter.exact ? "" : "+"}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if list.others.length}<p class="small">{list.others.join(" · ")}</p>{/if}
  {#if list.errors.length > 0}
    <ul class="notice bad plain">
      {#each list.errors as error, at (at)}<li>{error}</li>{/each}
    </ul>
  {/if}
  {#if list.own_cards.length > 0}
    <p class="notice">{t("import-own-cards", { cards: list.own_cards.join(", ") })}</p>
  {/if}
</div>

<style>
  .head {
    gap: 14px;
    padding-bottom: 8px;
    border-bottom: 2px solid var(--accent);
  }
  h3 {
    color: var(--accent);
    font-size: 20px;
  }
  .sum {
    white-space: nowrap;
  }
  ul.notice {
    display: grid;
    gap: 4px;
    padding: 8px 12px;
  }
  th :global(svg) {
    color: var(--accent);
    fill: currentColor;
    font-size: 12px;
  }
  td {
    vertical-align: top;
    white-space: nowrap;
  }
  .picks {
    font-weight: 400;
  }
</style>
