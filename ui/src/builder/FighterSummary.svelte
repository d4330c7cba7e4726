<!-- @component The selected fighter's name, worked-out values and skills, and what can be done with him. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Crown from "@lucide/svelte/icons/crown";
  import Dices from "@lucide/svelte/icons/dices";
  import Pencil from "@lucide/svelte/icons/pencil-line";
  import { type Snippet, untrack } from "svelte";
  import { Typed } from "../catalog/typed";
  import type { FighterView, Selected } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import Figures from "./Figures.svelte";
  import Reminders from "./Reminders.svelte";
  import SavedText from "./SavedText.svelte";
  import { narrow } from "../lib/narrow";
  import Up from "@lucide/svelte/icons/chevron-up";

  interface Props {
    editor: Editor;
    fighter: FighterView;
    selected: Selected;
    children: Snippet;
  }
  let { editor, fighter, selected, children }: Props = $props();
  const face = $derived(selected.face);
  const changed = $derived(
    [...face.characteristics, ...face.derived].filter(({ changes }) => changes.length),
  );

  async function lead() {
    const { id, name, named_leader } = fighter;
    // In an Ost, giving the choice back would unsettle every Spearhead's leader.
    const done = await editor.edit({ lead: named_leader && !editor.view.ost ? null : id });
    // Where the rules work the leader out, the pick may not hold: the click must not seem lost.
    if (done && !named_leader && !editor.fighter?.named_leader) announce(t("builder-cannot-lead", { name }));
  }
</script>

<div class="summary">
  <div class="top">
    {#key fighter.id}
      {const id = untrack(() => fighter.id)}
      <div class="name">
        <SavedText
          class="serif inline"
          aria-label={t("builder-fighter-name")}
          placeholder={fighter.name}
          value={fighter.given_name}
          onsave={(name) => editor.type(`name ${id}`, { set: { fighter: id, setting: { name } } })}
        />
      </div>
    {/key}
    <div class="actions">
      <IconButton
        small
        icon={Crown}
        label={t("builder-make-leader")}
        aria-pressed={fighter.named_leader}
        onclick={lead}
      />
      <IconButton
        small
        icon={Copy}
        label={t("duplicate")}
        onclick={() => editor.edit({ duplicate: fighter.id })}
      />
      <IconButton
        small
        icon={Dices}
        label={t("builder-odds")}
        onclick={() => nav.go({ screen: "odds", warband: editor.view.id, fighter: fighter.id })}
      />
      {#if narrow.current && selected.position > 0}<IconButton
          icon={Up}
          label={t("builder-move-up")}
          onclick={() => editor.edit({ move: { fighter: fighter.id, to: selected.position - 1 } })}
        />{/if}
      {#if fighter.profile}
        <IconButton
          small
          icon={Pencil}
          label={t("builder-edit-card")}
          onclick={() => (editor.entering = fighter.profile ? { card: fighter.profile } : undefined)}
        />
      {/if}
    </div>
  </div>
  {#if fighter.profile && Typed.inBuilder(editor.view.game, fighter.profile).begun}
    {const card = $derived(fighter.profile)}
    <button class="notice small" onclick={() => (editor.entering = { card })}>
      {t("catalog-typed-resume")}
    </button>
  {/if}
  {#each selected.incomplete as { card, name, unknown } (card.kind + card.id)}
    <button class="notice unsure small" onclick={() => (editor.entering = { card })}>
      <b>{card.kind === "profile" ? t("builder-fill-card") : t("builder-fill-named", { name })}</b> · {t(
        "builder-unknown-values",
        { count: unknown },
      )}
    </button>
  {/each}
  <Figures long figures={face.derived.filter(({ value }) => value !== null)} />
  {#each changed as { key, label, changes } (key)}<p class="small muted">
      <b>{label}</b>
      {changes.join(", ")}
    </p>{/each}
  <Reminders game={editor.view.game} reminders={face.reminders.filter(({ card }) => card.kind !== "item")} />
  {#if editor.view.ost}
    <div class="row wrap small">
      <select
        aria-label={t("ost-spearhead")}
        bind:value={
          () => fighter.spearhead, (to) => editor.edit({ ost: { transfer: { fighter: fighter.id, to } } })
        }
      >
        {#each editor.view.ost.spearheads as { name }, number (number)}<option value={number}>
            {name}
          </option>{/each}
      </select>
      <button
        class="chip"
        aria-pressed={fighter.warlord}
        onclick={() => editor.edit({ ost: { warlord: fighter.id } })}
      >
        {t("ost-make-warlord")}
      </button>
    </div>
  {/if}
  {@render children()}
</div>

<style>
  .summary {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    padding: 6px 8px 0 12px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 10px;
  }
  .summary > :global(.choice) {
    padding: 0;
  }
  .name {
    flex: 1 1 170px;
    min-width: 0;
    margin-left: -5px;
    font-size: 19px;
  }
  select {
    max-width: 150px;
  }
  .actions {
    display: flex;
    gap: 2px;
    margin-left: -5px;
  }
  .notice {
    padding: 3px 8px;
    line-height: 1.25;
  }
  .notice:hover b {
    text-decoration: underline;
  }
  @media (max-width: 900px) {
    .summary {
      padding-left: 10px;
    }
    .actions {
      flex-wrap: wrap;
      gap: 0;
    }
  }
</style>
