<!-- @component A crew's posts, and the sharing of its loot. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/hand-coins";
  import type { CampaignWarband } from "../../lib/api";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  let { counter, warband }: { counter: Counter; warband: CampaignWarband } = $props();
  const season = $derived(counter.season);
  const crew = $derived(warband.members.filter(({ fate }) => fate === "serving"));

  async function appoint(post: string, select: HTMLSelectElement) {
    const done = await season.act({ post: { warband: warband.id, post, fighter: select.value || null } });
    if (!done) select.value = warband.posts[post] ?? "";
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="rubric grow">{t("season-articles")}</h2>
    {#if counter.open}
      <button class="btn small" onclick={() => (counter.asking = { what: "share" })}>
        <Share />{t("season-share")}
      </button>
    {/if}
  </div>
  <div class="row">
    {#each season.view.season.posts as { id, label }, at (id)}
      <label class="field grow">
        <span class="post">{label}</span>
        <select
          disabled={!counter.open}
          value={warband.posts[id] ?? ""}
          onchange={(event) => appoint(id, event.currentTarget)}
        >
          <option value="">{at ? "—" : t("season-the-leader")}</option>
          {#each crew as { fighter } (fighter.id)}<option value={fighter.id}>{fighter.name}</option>{/each}
        </select>
      </label>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 6px;
  }
  .post::first-letter {
    text-transform: uppercase;
  }
</style>
