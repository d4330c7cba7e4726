<!-- @component A line of values. An unknown one is a blank that opens its card. -->
<script lang="ts">
  import type { Figure, Missing } from "../lib/api";
  import { t } from "../lib/words";

  let {
    figures,
    long = false,
    onenter,
  }: { figures: Figure[]; long?: boolean; onenter?: (missing: Missing) => unknown } = $props();
</script>

<dl class={{ long }}>
  {#each figures as { key, label, short, value, missing, changes } (key)}
    <div title={[label, ...changes].join("\n")}>
      <dt>{long ? label : short}</dt>
      <dd class={{ changed: changes.length }}>
        {#if value === null && missing && onenter}
          <!-- The keyboard's way to the same form is the button in the fighter's pane. -->
          <button
            tabindex="-1"
            aria-label={t("builder-enter-value", { name: label })}
            onclick={() => onenter(missing)}
          >
            ?
          </button>
        {:else}{value ?? "?"}{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 11px;
    font-size: 14px;
    line-height: 21px;
  }
  div {
    display: flex;
    align-items: baseline;
    gap: 3px;
  }
  dt {
    color: var(--muted);
    font-size: 12.5px;
  }
  dd {
    font-weight: 600;
  }
  .long {
    line-height: 19px;
  }
  .changed {
    position: relative;
    color: var(--accent);
    text-decoration: underline dotted;
  }
  button {
    position: relative;
    width: 19px;
    border-bottom: 1px dashed var(--unsure);
    color: var(--unsure);
    font-weight: 400;
    line-height: 17px;
    text-align: center;
  }
  button:hover {
    background: var(--tint);
  }
</style>
