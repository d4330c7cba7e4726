<script lang="ts">
  import Bin from "@lucide/svelte/icons/trash-2";
  import SavedText from "../builder/SavedText.svelte";
  import { api, type CampaignTerms } from "../lib/api";
  import { nav } from "../lib/nav.svelte";
  import { announce, attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { Season } from "./season.svelte";
  import TermsFields from "./TermsFields.svelte";
  import { session } from "../lib/session.svelte";

  let { season }: { season: Season } = $props();
  const view = $derived(season.view);
  const saved = $derived(JSON.stringify(view.terms));
  let terms = $derived.by(() => {
    const edited = $state(JSON.parse(saved) as CampaignTerms);
    return edited;
  });

  async function rename(name: string) {
    await attempt(api.rename_campaign(view.id, name));
    await season.reload();
  }

  function apply(event: SubmitEvent) {
    event.preventDefault();
    void season.act({ terms });
  }

  async function remove() {
    const { id, name } = view;
    if ((await attempt(api.delete_campaign(id))) === undefined) return;
    const run = () => attempt(api.restore_campaign(id));
    announce(t("library-was-deleted", { name }), { label: t("library-restore"), run });
    nav.go({ screen: "campaigns" });
  }
</script>

<div class="columns">
  <div class="stack">
    <form class="panel stack" onsubmit={apply}>
      <h2 class="rubric">{t("season-tab-terms")}</h2>
      <fieldset class="stack" disabled={!session.organises}>
        <TermsFields season={view.season} bind:terms />
      </fieldset>
      {#if session.organises}<p class="muted small">{t("season-terms-hint")}</p>
        <div class="row"><button class="btn primary">{t("builder-apply")}</button></div>{/if}
    </form>
    {#if session.organises}
      <div class="panel row name">
        <label class="field grow">
          <span>{t("field-name")}</span><SavedText
            required
            value={view.name}
            draft="name/{view.id}"
            onsave={rename}
          />
        </label>
        <button class="btn danger" onclick={remove}><Bin />{t("delete")}</button>
      </div>{/if}
  </div>
  <section class="panel stack">
    <h2 class="rubric">{t("season-rulings")}</h2>
    <ul class="stack">
      {#each view.season.rulings as ruling (ruling)}<li>{ruling}</li>{/each}
    </ul>
  </section>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 12px;
  }
  .name {
    align-items: end;
  }
  ul {
    gap: 6px;
    padding-left: 18px;
  }
  @media (max-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
