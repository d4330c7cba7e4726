<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignTerms, type SeasonView } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import ContestFields from "./contest/ContestFields.svelte";
  import FormatFields from "./contest/FormatFields.svelte";
  import { contestOf, type Sort } from "./contest/terms";
  import TermsFields from "./TermsFields.svelte";

  let { seasons, onclose }: { seasons: SeasonView[]; onclose: () => void } = $props();
  let name = $state("");
  let season = $state.raw(untrack(() => seasons[0]));
  let terms = $state<CampaignTerms>({ purse: untrack(() => season?.rules.purse ?? 0) });

  let sort = $state<Sort>("campaign");
  let contest = $state(contestOf("campaign"));
  const SORTS: Sort[] = ["campaign", "league", "tournament"];

  function choose(game: string) {
    contest = contestOf(sort);
    season = seasons.find((one) => one.game === game);
    terms = { purse: season?.rules.purse ?? 0 };
  }

  async function create(game: string) {
    nav.go({ screen: "campaigns", id: await api.create_contest(name, game, terms, contest) });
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
