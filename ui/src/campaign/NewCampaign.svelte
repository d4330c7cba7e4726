<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignTerms, type SeasonView } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { drafts } from "../lib/drafts.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import ContestFields from "./contest/ContestFields.svelte";
  import FormatFields from "./contest/FormatFields.svelte";
  import { contestOf, type Sort } from "./contest/terms";
  import TermsFields from "./TermsFields.svelte";

  interface Kept {
    name: string;
    game: string;
    terms: CampaignTerms;
    sort: Sort;
    contest: ReturnType<typeof contestOf>;
  }
  let { seasons, onclose }: { seasons: SeasonView[]; onclose: () => void } = $props();
  const DRAFT = "new-campaign";
  const kept = drafts.get<Kept>(DRAFT);
  let name = $state(kept?.name ?? "");
  let season = $state.raw(untrack(() => seasons.find(({ game }) => game === kept?.game) ?? seasons[0]));
  let terms = $state<CampaignTerms>(kept?.terms ?? { purse: untrack(() => season?.rules.purse ?? 0) });

  let sort = $state<Sort>(kept?.sort ?? "campaign");
  let contest = $state(kept?.contest ?? contestOf("campaign"));
  // The name comes first, so a form without one is not begun.
  $effect(() => drafts.set(DRAFT, name ? { name, game: season?.game, terms, sort, contest } : undefined));
  const SORTS: Sort[] = ["campaign", "league", "tournament"];

  function choose(game: string) {
    contest = contestOf(sort);
    season = seasons.find((one) => one.game === game);
    terms = { purse: season?.rules.purse ?? 0 };
  }

  async function create(game: string) {
    const id = await api.create_contest(name, game, terms, contest);
    drafts.drop(DRAFT);
    nav.go({ screen: "campaigns", id });
    return true;
  }
</script>

{#if season}
  {const game = $derived(season.game)}
  <div data-game={game}>
    <Ask
      title={t("season-new")}
      confirm={t(sort === "tournament" ? "contest-open" : "season-start")}
      width={600}
      {onclose}
      run={() => create(game)}
    >
      <label class="field">
        <span>{t("field-name")}</span><input required maxlength="120" bind:value={name} />
      </label>
      <Chips
        label={t("library-game")}
        options={seasons.map((one) => ({ id: one.game, label: one.name }))}
        value={game}
        onchange={choose}
      />
      <Chips
        label={t("contest-sort")}
        options={SORTS.map((id) => ({ id, label: t(`contest-sort-${id}`) }))}
        bind:value={sort}
        onchange={(own) => (contest = contestOf(own))}
      />
      <p class="muted small">{t(`contest-sort-${sort}-hint`)}</p>
      {#if sort === "tournament"}<FormatFields {season} bind:terms bind:contest />
      {:else}<TermsFields {season} bind:terms />{/if}
      {#if sort !== "campaign"}<ContestFields bind:contest />{/if}
    </Ask>
  </div>
{/if}
