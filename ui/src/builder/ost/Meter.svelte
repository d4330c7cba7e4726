<!-- @component A part of the list against its own limits: a Spearhead, or the reserve. -->
<script lang="ts">
  interface Props {
    total: number;
    least?: number;
    most: number;
    exact?: boolean;
  }
  let { total, least = 0, most, exact = true }: Props = $props();
  const share = (amount: number) => `${(100 * amount) / Math.max(most, total, 1)}%`;
</script>

<div class={["row meter", { off: total < least || total > most }]}>
  <div class="track">
    <div class="fill" style:width={share(total)}></div>
    {#if least}<div class="mark" style:left={share(least)}></div>{/if}
  </div>
  <p class="small muted"><b>{total}{exact ? "" : "+"}</b> / {least ? `${least}–` : ""}{most}</p>
</div>

<style>
  .meter {
    flex: none;
    gap: 6px;
    white-space: nowrap;
  }
  .track {
    position: relative;
    width: clamp(36px, 5vw, 90px);
    height: 7px;
    border-radius: 2px;
    background: var(--line);
  }
  .track > div {
    position: absolute;
    inset-block: 0;
    border-radius: 2px;
  }
  .fill {
    background: var(--accent);
  }
  .track > .mark {
    inset-block: -2px;
    width: 2px;
    background: var(--ink);
  }
  b {
    color: var(--ink);
    font-size: 16px;
  }
  .off .fill {
    background: var(--bad);
  }
  .off b {
    color: var(--bad);
  }
</style>
