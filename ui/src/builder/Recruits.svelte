<script lang="ts">
  import { t } from "../lib/words";
  import type { Draft } from "./draft.svelte";
  import OfferBrowser from "./OfferBrowser.svelte";

  let { draft }: { draft: Draft } = $props();
</script>

<section aria-labelledby="recruit">
  <h2 id="recruit" class="rubric">{t("builder-recruit")}</h2>
  <OfferBrowser
    game={draft.view.game}
    label={t("builder-search-profiles")}
    sections={draft.view.recruits}
    room={draft.room}
    brief
    onedit={(edit) => draft.edit(edit)}
  />
</section>

<style>
  section {
    border-right: 1px solid var(--line);
    background: var(--paper);
  }
  h2 {
    margin: 12px 12px 0;
  }
</style>
