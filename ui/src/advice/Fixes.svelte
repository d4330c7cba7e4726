<!-- @component The fixes of one error, a button each. They arrive after the list is drawn. -->
<script lang="ts" module>
  import { api, type BuilderView, type Fixes } from "../lib/api";

  /** One call serves all the errors of a view. */
  const asked = new WeakMap<BuilderView, Promise<Fixes>>();

  function fixesOf(view: BuilderView): Promise<Fixes> {
    const fixes = asked.get(view) ?? api.fixes(view.id);
    asked.set(view, fixes);
    return fixes;
  }
</script>

<script lang="ts">
  import Wand from "@lucide/svelte/icons/wand-sparkles";
  import { tick } from "svelte";
  import type { Editor } from "../builder/editor.svelte";
  import type { Edit } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { signed, t } from "../lib/words";
  import FillDialog from "./FillDialog.svelte";

  let { editor, finding }: { editor: Editor; finding: number } = $props();
  const rule = $derived(editor.view.findings[finding]?.rule);
  const found = load(async () => {
    const [view, at, about] = [editor.view, finding, rule];
    const { revision, findings } = await fixesOf(view);
    return { revision, about, fixes: findings[at] ?? [] };
  });
  // Those of the last revision hold their place until the next come, but cannot be used.
  const fixes = $derived(found.value && found.value.about === rule ? found.value.fixes : []);
  const current = $derived(found.value?.revision === editor.view.revision);
  let applying = false;
  let filling = $state(false);

  async function apply(edit: Edit, button: HTMLElement) {
    if (applying || !current) return;
    const findings = button.closest<HTMLElement>("[tabindex]");
    applying = true;
    await editor.edit(edit);
    applying = false;
    await tick();
    if (!button.isConnected) findings?.focus();
  }
</script>

{#if fixes.length > 0 || rule === "budget.under"}
  <div class="fixes" role="group" aria-label={t("fixes-label")} aria-busy={!current}>
    {#each fixes as fix, at (at)}
      <button class="btn small" onclick={(event) => apply(fix.edit, event.currentTarget)}>
        <Wand />
        <span>{fix.label}</span>
        {#if fix.change !== 0}<b>{signed(fix.change)}</b>{/if}
        {#if fix.unsure}<span class="unsure">{t("fixes-unsure")}</span>{/if}
      </button>
    {/each}
    {#if rule === "budget.under"}
      <button class="btn small quiet link" onclick={() => (filling = true)}>{t("filling-open")}</button>
    {/if}
  </div>
{/if}
{#if filling}<FillDialog {editor} onclose={() => (filling = false)} />{/if}

<style>
  .fixes {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 3px 0;
  }
  .btn {
    max-width: 100%;
    padding-block: 2px;
    font-size: 13px;
    text-align: left;
    white-space: normal;
  }
  .btn > :global(svg) {
    color: var(--accent);
  }
</style>
