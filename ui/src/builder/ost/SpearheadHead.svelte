<!-- @component A Spearhead's name and worth, above its models. -->
<script lang="ts">
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import Plus from "@lucide/svelte/icons/user-plus";
  import type { OstEdit, SpearheadView } from "../../lib/api";
  import Chips from "../../lib/Chips.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import IconButton from "../../lib/IconButton.svelte";
  import { session } from "../../lib/session.svelte";
  import { t } from "../../lib/words";
  import type { Editor } from "../editor.svelte";
  import SavedText from "../SavedText.svelte";
  import Meter from "./Meter.svelte";

  let { editor, spearhead, number }: { editor: Editor; spearhead: SpearheadView; number: number } = $props();
  const { name, given_name, faction, total, least, most } = $derived(spearhead);
  const factions = $derived(session.game(editor.view.game)?.factions ?? []);
  let open = $state(false);

  function change(ost: OstEdit) {
    open = false;
    void editor.edit({ ost });
  }

  function recruit() {
    editor.aim(number);
    editor.pane = "recruit";
  }
</script>

<div class={["row part", { aimed: editor.joins === number }]}>
  <div class="grow">
    <SavedText
      class="serif inline"
      aria-label={t("ost-name", { number: number + 1 })}
      placeholder={name}
      value={given_name}
      onsave={(name) => editor.type(`spearhead ${number}`, { ost: { name: { spearhead: number, name } } })}
    />
  </div>
  {#if faction !== editor.view.faction}<span class="tag">
      {factions.find(({ id }) => id === faction)?.label}
    </span>{/if}
  <Meter {total} {least} {most} />
  <IconButton small icon={Plus} label={t("ost-recruit-for", { name })} onclick={recruit} />
  <IconButton small icon={Sliders} label={t("ost-settings", { name })} onclick={() => (open = true)} />
</div>
{#if open}
  <Dialog title={name} width={560} onclose={() => (open = false)}>
    <Chips
      label={t("field-faction")}
      options={factions}
      value={faction ?? ""}
      onchange={(faction) => change({ faction: { spearhead: number, faction } })}
    />
    {#snippet buttons()}
      <button type="button" class="btn" onclick={() => change({ remove: number })}>{t("ost-remove")}</button>
      <span class="grow"></span>
      <button type="button" class="btn primary" onclick={() => (open = false)}>{t("close")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .part {
    gap: 4px;
    margin-top: 6px;
    border-bottom: 2px solid var(--line);
    font-size: 17px;
  }
  .aimed {
    border-color: var(--accent);
  }
  .part :global(input::placeholder) {
    color: var(--ink);
    opacity: 1;
  }
</style>
