<!-- @component One way to fill the budget: who joins, and who gets what. -->
<script lang="ts">
  import type { ProposalView } from "../lib/api";
  import { signed, t } from "../lib/words";

  interface Props {
    proposal: ProposalView;
    number: number;
    budget: number;
    ontake: () => void;
  }
  let { proposal, number, budget, ontake }: Props = $props();
</script>

<li class="proposal">
  <div class="row">
    <h3 class="rubric grow">{t("filling-proposal", { number })}</h3>
    <span class="muted"><b class="serif total">{proposal.total}</b> / {budget}</span>
  </div>
  <ul class="plain grow">
    {#each proposal.additions as { name, joining, cost, lines }, at (at)}
      <li>
        <div class="row">
          {#if joining > 0}
            <b class="grow">+ {joining > 1 ? `${joining} × ` : ""}{name}</b>
          {:else}
            <span class="grow">{name}</span>
          {/if}
          {signed(cost)}
        </div>
        {#if lines.length > 0}<p class="muted small">{lines.map((line) => line.label).join(" · ")}</p>{/if}
      </li>
    {/each}
  </ul>
  <button type="button" class={["btn", { primary: number === 1 }]} onclick={ontake}>
    {t("filling-take", { number })}
  </button>
</li>

<style>
  .proposal {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--field);
    overflow-wrap: anywhere;
  }
  .total {
    color: var(--ink);
    font-size: 20px;
  }
  ul li {
    padding: 3px 0;
  }
  ul li + li {
    border-top: 1px dotted var(--line);
  }
  ul .row {
    align-items: baseline;
  }
</style>
