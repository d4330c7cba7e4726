<!-- @component What an entry does to each warband. -->
<script lang="ts">
  import type { PartView } from "../lib/api";
  import { t } from "../lib/words";

  let { parts, onshow }: { parts: PartView[]; onshow?: (warband: string) => void } = $props();
</script>

<div class="parts">
  {#each parts as { warband, name, purse, lines, fighters }, at (at)}
    <div>
      <p class="row head">
        <b class="serif grow clip">{name}</b>
        {#if purse && purse[0] !== purse[1]}
          <span>{t("season-purse")} {purse[0]} → <b>{purse[1]}</b></span>
        {/if}
        {#if onshow}<button class="link small" onclick={() => onshow(warband)}>
            {t("season-as-it-stood")}
          </button>{/if}
      </p>
      <ul class="plain small">
        {#each lines as line, at (at)}<li>{line}</li>{/each}
        {#each fighters as fighter (fighter.id)}<li>
            <b>{fighter.name}</b>
            {fighter.lines.join(", ")}
          </li>{/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 12px 28px;
  }
  .head {
    margin-bottom: 3px;
    border-bottom: 1px solid var(--line);
  }
  .serif {
    font-size: 16px;
  }
  li {
    padding: 1px 0 1px 12px;
    text-indent: -12px;
    overflow-wrap: anywhere;
  }
  @media (max-width: 900px) {
    .head {
      flex-wrap: wrap;
      gap: 0 8px;
    }
  }
</style>
