<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import List from "@lucide/svelte/icons/list-checks";
  import Plus from "@lucide/svelte/icons/user-plus";
  import type { CampaignWarband, MemberView } from "../../lib/api";
  import VerdictBadge from "../../lib/VerdictBadge.svelte";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  let { counter, warband }: { counter: Counter; warband: CampaignWarband } = $props();
  const { rules } = $derived(counter.season);
  const shares = $derived(rules.shares && counter.lasts);
  const gone = (member: MemberView) => Number(member.fate !== "serving");
  const members = $derived(warband.members.toSorted((a, b) => gone(a) - gone(b)));
  const xp = $derived(rules.experience || members.some((member) => member.xp));
  const rated = $derived(members.some(({ rating }) => rating !== null));
  const errors = $derived(warband.line_up.findings.filter(({ severity }) => severity !== "warning"));
</script>

<section class="panel stack">
  <div class="row wrap">
    <h2 class="rubric grow">{t("season-fighters")}</h2>
    {#if counter.open}
      <button class="btn small" onclick={() => (counter.asking = { what: "line-up" })}>
        <List />{t("season-line-up")}
      </button>
      <button class="btn small primary" onclick={() => (counter.asking = { what: "hire" })}>
        <Plus />{t("season-hire")}
      </button>
    {/if}
  </div>
  <table class="ledger">
    <thead>
      <tr>
        <th>{t("field-name")}</th>
        <th class="number wide-only">{t("season-games")}</th>
        {#if xp}<th class="number">{t("season-xp")}</th>{/if}
        {#if shares}<th class="number">{t("season-purse")}</th>{/if}
        {#if rules.trade}
          {#if counter.lasts}<th class="number wide-only">{t("season-paid")}</th>{/if}
          <th class="number">{t("season-value")}</th>
        {/if}
        {#if rated}<th class="number wide-only">{t("season-rating")}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each members as member (member.fighter.id)}
        {const { id, name, descriptors, leader, heads, cost, exact } = $derived(member.fighter)}
        {const selected = $derived(warband.selected?.id === id)}
        <tr class={{ selected, muted: gone(member) }}>
          <th scope="row">
            <div class="row wrap who">
              {#if leader}<span class="crown" role="img" aria-label={t("builder-leader")}>
                  <Crown />
                </span>{/if}
              <button class="serif" aria-current={selected} onclick={() => (counter.season.fighter = id)}>
                {heads > 1 ? `${heads} × ` : ""}{name}
              </button>
              <span class="muted small">
                {descriptors
                  .filter((word) => !name.startsWith(word) && !word.endsWith(t("season-xp")))
                  .join(" · ")}
              </span>
              {#if gone(member)}<span class="tag">{t(`season-fate-${member.fate}`)}</span>
              {:else if member.misses}<span class="tag">{t("season-misses", { count: member.misses })}</span>
              {:else if member.reserve}<span class="tag">{t("season-reserve")}</span>{/if}
            </div>
          </th>
          <td class="number wide-only">{member.games}</td>
          {#if xp}<td class="number">{member.xp}</td>{/if}
          {#if shares}<td class="number">{member.purse}</td>{/if}
          {#if rules.trade}
            {#if counter.lasts}<td class="number wide-only">{member.paid}</td>{/if}
            <td class="number"><b>{cost}{exact ? "" : "+"}</b></td>
          {/if}
          {#if rated}<td class="number wide-only">{member.rating ?? "?"}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if counter.open}
    <div class="small">
      <p class="row">
        <b>{t("season-line-up")}</b>
        {warband.line_up.total}{warband.line_up.budget === null ? "" : ` / ${warband.line_up.budget}`}
        <VerdictBadge verdict={warband.line_up.verdict} />
      </p>
      {#each errors as { message }, at (at)}<p class="muted">{message}</p>{/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  tbody tr:hover,
  .selected {
    background: var(--tint);
  }
  .selected th {
    box-shadow: inset 3px 0 var(--accent);
  }
  tbody th {
    position: relative;
  }
  .who {
    gap: 0 6px;
  }
  .who .small {
    font-weight: 400;
  }
  .crown {
    display: flex;
    color: var(--accent);
  }
  button.serif {
    min-height: 24px;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  /* The whole cell selects him. */
  button.serif::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  @media (max-width: 900px) {
    h2 {
      flex-basis: 100%;
    }
    .btn {
      flex: 1 1 auto;
    }
    .who {
      padding-left: 4px;
    }
    .who .small {
      flex-basis: 100%;
      margin-top: -10px;
    }
  }
</style>
