<!-- @component A card's rules, each as a sentence that opens into its form. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { tick, type Snippet } from "svelte";
  import { api, type CardRule, type JsonValue } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { load } from "../../lib/load.svelte";
  import { t } from "../../lib/words";
  import ShapeInput from "./ShapeInput.svelte";
  import { initial } from "./shapes";

  interface Props {
    game: string;
    rules: JsonValue[];
    onchange: (rules: JsonValue[]) => void;
    children: Snippet;
  }
  let { game, rules, onchange, children }: Props = $props();
  const vocabulary = load(() => api.rule_vocabulary(game));
  const describe = (rule: JsonValue) =>
    api.describe_rule(game, rule as CardRule).catch(() => t("catalog-rule-unfinished"));
  const sentences = load(() => Promise.all(rules.map(describe)));
  let open = $state<number>();
  let section = $state<HTMLElement>();

  async function add() {
    if (!vocabulary.value) return;
    open = rules.length;
    onchange([...rules, initial(vocabulary.value.rule, vocabulary.value.lists)]);
    await tick();
    section?.querySelector("select")?.focus();
    section?.scrollIntoView({ block: "end" });
  }

  function remove(at: number) {
    open = undefined;
    onchange(rules.toSpliced(at, 1));
    section?.querySelector<HTMLElement>(".add")?.focus();
  }
</script>

<section class="stack" bind:this={section}>
  <h3 class="rubric">{t("field-rules")}</h3>
  {#each rules as rule, at (at)}
    <div class={["rule", { open: open === at }]}>
      <div class="row">
        <p class="grow" aria-live={open === at ? "polite" : undefined}>{sentences.value?.[at] ?? "…"}</p>
        <IconButton
          icon={Pencil}
          label={t("catalog-rule-edit", { number: at + 1 })}
          aria-expanded={open === at}
          onclick={() => (open = open === at ? undefined : at)}
        />
        <IconButton
          icon={Bin}
          label={t("catalog-rule-remove", { number: at + 1 })}
          onclick={() => remove(at)}
        />
      </div>
      {#if open === at && vocabulary.value}
        <ShapeInput
          shape={vocabulary.value.rule}
          lists={vocabulary.value.lists}
          label={t("catalog-rule", { number: at + 1 })}
          value={rule}
          onchange={(next) => onchange(rules.with(at, next))}
        />
      {/if}
    </div>
  {:else}
    <p class="muted small">{t("catalog-rules-hint")}</p>
  {/each}
  <div class="row">
    <button type="button" class="btn small add" disabled={!vocabulary.value} onclick={add}>
      <Plus />{t("catalog-rule-add")}
    </button>
    {@render children()}
  </div>
</section>

<style>
  section {
    gap: 8px;
  }
  .rule {
    padding: 2px 4px 2px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .open {
    padding-bottom: 10px;
    border-color: var(--accent);
  }
  .open p {
    font-weight: 600;
  }
</style>
