<!-- @component A warband's posts, and its actions beyond the first, which stands beside its purse. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/hand-coins";
  import type { CampaignWarband } from "../../lib/api";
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
    <h2 class="rubric grow">{season.view.season.posts_title}</h2>
    {#if counter.open}
      {#each counter.actions("warband").slice(1) as action (action.key)}<button
          class="btn small"
          onclick={() => counter.begin(action)}
        >
          <Share />{action.button}
        </button>{/each}
    {/if}
  </div>
  <div class="row">
    {#each season.view.season.posts as { id, label, reminder } (id)}
      <label class="field grow">
        <span class="post">{label}</span>
        <select
          disabled={!counter.open}
          value={warband.posts[id] ?? ""}
          onchange={(event) => appoint(id, event.currentTarget)}
        >
          <option value="">{reminder || "—"}</option>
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
  @media (max-width: 900px) {
    .row {
      flex-wrap: wrap;
    }
    .field {
      flex-basis: 130px;
    }
  }
</style>
