<!-- @component Ways to spend the rest of the budget. One click takes one, as a single edit. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import type { Editor } from "../builder/editor.svelte";
  import { api, type Edit, type FillOnly } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import Proposal from "./Proposal.svelte";
  import { session } from "../lib/session.svelte";

  let { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  let only = $state<FillOnly | null>(null);
  let owned = $state(false);
  let seed = $state(0);
  let taking = false;
  const filling = load(() => api.fill_warband(editor.view.id, { only, owned, seed }));
  const proposals = $derived(filling.value?.proposals ?? []);
  const kinds = $derived<{ id: FillOnly | null; label: string }[]>([
    { id: null, label: t("filling-anything") },
    { id: "fighters", label: t("filling-fighters") },
    { id: "gear", label: t("filling-gear") },
  ]);

  function take(edit: Edit) {
    if (taking || filling.loading) return;
    taking = true;
    void editor.edit(edit);
    onclose();
  }
</script>

<Dialog title={t("filling-title")} width={900} error={filling.error} {onclose}>
  <div class="row wrap wishes">
    <Chips label={t("filling-with")} bare options={kinds} bind:value={only} />
    {#if session.isOwner}<label class="check">
        <input type="checkbox" bind:checked={owned} />{t("filling-owned")}
      </label>{/if}
    <span class="grow"></span>
    <button type="button" class="btn" disabled={proposals.length === 0} onclick={() => seed++}>
      <Dices />{t("filling-again")}
    </button>
  </div>
  <div class="results stack" aria-busy={filling.loading}>
    <p class={filling.value?.why_not ? "notice unsure" : "muted"} role="status">
      {#if filling.value}
        {filling.value.why_not ??
          t("filling-found", {
            count: proposals.length,
            left: (editor.view.budget ?? 0) - editor.view.total,
          })}
      {:else if filling.loading}{t("filling-searching")}{/if}
    </p>
    <ul class="plain">
      {#each proposals as proposal, at (at)}
        <Proposal
          {proposal}
          number={at + 1}
          budget={editor.view.budget ?? 0}
          ontake={() => take(proposal.edit)}
        />
      {/each}
    </ul>
  </div>
</Dialog>

<style>
  .wishes {
    gap: 8px 16px;
  }
  .results {
    min-height: 220px;
  }
  .results[aria-busy="true"] {
    cursor: progress;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 12px;
  }
</style>
