<script lang="ts">
  import { untrack } from "svelte";
  import { api, type CampaignTerms, type SeasonView } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import TermsFields from "./TermsFields.svelte";

  let { seasons, onclose }: { seasons: SeasonView[]; onclose: () => void } = $props();
  let name = $state("");
  let season = $state.raw(untrack(() => seasons[0]));
  let terms = $state<CampaignTerms>({ purse: untrack(() => season?.rules.purse ?? 0) });

  function choose(game: string) {
    season = seasons.find((one) => one.game === game);
    terms = { purse: season?.rules.purse ?? 0 };
  }

  async function create(game: string) {
    nav.go({ screen: "campaigns", id: await api.create_campaign(name, game, terms) });
    return true;
  }
</script>

{#if season}
  {const game = $derived(season.game)}
  <div data-game={game}>
    <Ask title={t("season-new")} confirm={t("season-start")} width={540} {onclose} run={() => create(game)}>
      <label class="field">
        <span>{t("field-name")}</span><input required maxlength="120" bind:value={name} />
      </label>
      <Chips
        label={t("library-game")}
        options={seasons.map((one) => ({ id: one.game, label: one.name }))}
        value={game}
        onchange={choose}
      />
      <TermsFields {season} bind:terms />
    </Ask>
  </div>
{/if}
