<!-- @component A game's rules with their sources and rulings, each of which a format may soften. -->
<script lang="ts">
  import type { Format, GameView, HouseRule } from "../lib/api";
  import { t } from "../lib/words";

  let { game, format = $bindable() }: { game: GameView; format: Format } = $props();
  const count = $derived(Object.keys(format.house_rules ?? {}).length);

  function set(rule: string, value: string) {
    const others = Object.entries(format.house_rules ?? {}).filter(([own]) => own !== rule);
    format = {
      ...format,
      house_rules: Object.fromEntries(value ? [...others, [rule, value as HouseRule]] : others),
    };
  }
</script>

<details>
  <summary><b>{t("builder-house-rules", { count })}</b></summary>
  <ul class="plain">
    {#each game.rules as { rule, title, source, ruling } (rule)}
      <li class="row">
        <div class="grow">
          <p>{title} <i class="muted small">{source}</i></p>
          {#if ruling}<p class="muted small">{t("builder-ruling", { ruling })}</p>{/if}
        </div>
        <select
          aria-label={title}
          value={format.house_rules?.[rule] ?? ""}
          onchange={(event) => set(rule, event.currentTarget.value)}
        >
          <option value="">{t("builder-rule-applies")}</option>
          <option value="warning">{t("builder-rule-warns")}</option>
          <option value="off">{t("builder-rule-off")}</option>
        </select>
      </li>
    {/each}
  </ul>
</details>

<style>
  li {
    gap: 16px;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }
  select {
    flex: none;
  }
  @media (max-width: 900px) {
    li {
      flex-direction: column;
      align-items: stretch;
      gap: 4px;
    }
  }
</style>
