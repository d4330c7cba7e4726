<!-- @component The selected fighter: what he is now, what he could buy, and his story. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Leave from "@lucide/svelte/icons/user-minus";
  import { untrack } from "svelte";
  import Figures from "../../builder/Figures.svelte";
  import OfferBrowser from "../../builder/offers/OfferBrowser.svelte";
  import OfferChips from "../../builder/offers/OfferChips.svelte";
  import Reminders from "../../builder/Reminders.svelte";
  import SavedText from "../../builder/SavedText.svelte";
  import type { CampaignWarband, Edit } from "../../lib/api";
  import { session } from "../../lib/session.svelte";
  import Tabs from "../../lib/Tabs.svelte";
  import { attempt } from "../../lib/toasts.svelte";
  import { day, t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";
  import GearList from "./GearList.svelte";

  let { counter, warband }: { counter: Counter; warband: CampaignWarband } = $props();
  const { rules, view } = $derived(counter.season);
  const selected = $derived(warband.selected);
  const member = $derived(warband.members.find(({ fighter }) => fighter.id === selected?.id));
  const sections = $derived(selected?.sections ?? []);
  const serves = $derived(counter.open && member?.fate === "serving");
  const STORY = "\0story";
  const tabs = $derived([
    { id: STORY, label: t("season-story") },
    ...[...new Set(sections.map(({ tab }) => tab).filter(Boolean))].map((tab) => ({ id: tab, label: tab })),
  ]);
  let wanted = $state(STORY);
  const tab = $derived(tabs.some(({ id }) => id === wanted) ? wanted : STORY);
  const take = (edit: Edit) => counter.take(warband, sections, edit);
</script>

{#if selected && member}
  {const { id, name, given_name, leader } = $derived(member.fighter)}
  <section class="panel stack" aria-label={t("builder-fighter")}>
    <div>
      {#if serves}
        {#key warband.id + id}
          {const [own, fighter] = untrack(() => [warband.id, id])}
          <div class="name">
            <SavedText
              class="serif"
              required
              aria-label={t("builder-fighter-name")}
              value={given_name}
              draft="name/{own}/{fighter}"
              onsave={(typed) => attempt(counter.edit(own, { set: { fighter, setting: { name: typed } } }))}
            />
          </div>
        {/key}
      {:else}
        <h2>{name}</h2>
      {/if}
      <p class="muted small">
        {[
          ...selected.face.descriptors,
          t("season-career", { games: member.games, felled: member.felled }),
        ].join(" · ")}
        {member.bounty ? ` · ${t("season-bounty", { sum: member.bounty })}` : ""}
      </p>
    </div>
    <Figures figures={selected.face.characteristics} />
    <Reminders
      game={view.season.game}
      reminders={selected.face.reminders.filter(({ card }) => card.kind !== "item")}
    />
    {#if member.injuries.length}
      <p class="small"><b>{t("season-injuries")}</b> {member.injuries.join(", ")}</p>
    {/if}
    {#if member.owed}<p class="notice unsure small">{t("season-owed", { sum: member.owed })}</p>{/if}
    {#if serves}
      <div class="row wrap actions">
        {#if !leader && selected.may_lead}
          <button class="btn small" onclick={() => attempt(counter.edit(warband.id, { lead: id }))}>
            <Crown />{t("season-lead")}
          </button>
        {/if}
        {#each counter.actions("fighter") as action (action.key)}<button
            class="btn small"
            onclick={() => counter.begin(action, { id, name })}
          >
            {action.button}
          </button>{/each}
        {#each session.organises ? (["alter", "rest"] as const) : [] as what (what)}
          <button class="btn small" onclick={() => (counter.asking = { what, member })}>
            {t(`season-${what}`)}
          </button>
        {/each}
        <button class="btn small" onclick={() => counter.dismiss(warband.id, member)}>
          <Leave />{t("season-dismiss")}
        </button>
      </div>
    {/if}
    <Tabs label={t("builder-options")} {tabs} bind:value={() => tab, (next) => (wanted = next)}>
      {#if tab === STORY}
        {#if member.gear.some(({ movable }) => movable)}
          <GearList {counter} {warband} holder={member} gear={member.gear.filter(({ movable }) => movable)} />
        {/if}
        <ol class="plain story small">
          {#each selected.story.toReversed() as { entry, date, game, lines } (entry)}
            <li>
              <p class="muted">{day(date)}{game ? ` · ${game}` : ""}</p>
              <p>{name} {lines.join(", ")}.</p>
            </li>
          {/each}
        </ol>
      {:else}
        {#each sections.filter((section) => !section.tab) as section (section.title)}
          <OfferChips {section} onedit={take} />
        {/each}
        <div class="offers">
          {#key tab}
            <OfferBrowser
              game={view.season.game}
              label={t("builder-search-options")}
              sections={sections.filter((section) => section.tab === tab)}
              source={{ campaign: { id: view.id, warbands: [warband.id] } }}
              fighter={id}
              room={rules.trade ? warband.purse : null}
              onedit={take}
            />
          {/key}
        </div>
      {/if}
    </Tabs>
  </section>
{/if}

<style>
  section {
    gap: 8px;
  }
  .name :global(input) {
    width: calc(100% + 10px);
    margin: -4px -5px 0;
    padding: 0 4px;
    border-color: transparent;
    background: none;
    font-size: 20px;
  }
  .name :global(input:hover) {
    border-color: var(--edge);
  }
  .actions {
    gap: 5px;
  }
  .story li {
    padding: 0 0 8px 10px;
    border-left: 2px solid var(--line);
    overflow-wrap: anywhere;
  }
  .offers {
    display: flex;
    flex-direction: column;
    height: 420px;
    margin: 0 -12px -8px;
  }
  @media (max-width: 900px) {
    .offers {
      height: auto;
    }
  }
</style>
