<!-- @component Typing in a card: Tab from value to value, Enter to keep them. -->
<script lang="ts">
  import { differs, Typed } from "../catalog/typed";
  import TypedNotice from "../catalog/TypedNotice.svelte";
  import { api, refusal, type CardRef } from "../lib/api";
  import FieldInput from "../lib/FieldInput.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import { session } from "../lib/session.svelte";

  let { editor, card, field }: { editor: Editor; card: CardRef; field?: string } = $props();
  const id = $derived(editor.view.id);
  // Undo may change the card while its form is open.
  const revision = $derived(editor.view.revision);
  const form = load(() => {
    void revision;
    return api.card_form(id, card);
  });
  const typed = $derived(Typed.inBuilder(editor.view.game, card));
  const values = $derived(typed.values);
  let error = $state<string>();
  const opener = document.activeElement;

  const overrides = $derived(
    form.value?.fields.some(
      ({ key, official, value }) => official && key in values && differs(values[key], value),
    ),
  );

  function focusFirst(node: HTMLElement) {
    queueMicrotask(() => {
      const key = field ?? form.value?.fields.find(({ unknown }) => unknown)?.key;
      const wanted = node.querySelector(`[data-field="${key}"]`) ?? node;
      wanted.querySelector<HTMLElement>("input, select")?.focus();
    });
  }

  function close() {
    const back =
      opener instanceof HTMLElement && opener.isConnected && opener !== document.body ? opener : null;
    editor.entering = undefined;
    (back ?? document.querySelector<HTMLElement>("button.name[aria-current=true]"))?.focus();
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const sent = typed;
      await api.enter_card(id, card, sent.only(form.value?.fields ?? []));
      sent.drop();
      await editor.reload();
      close();
    } catch (failure) {
      error = refusal(failure).message;
    }
  }

  function keys(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
    if (event.key === "Escape") close();
    // A menu or a checkbox does not submit its form by itself.
    if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      event.currentTarget.requestSubmit();
    }
  }
</script>

<section aria-labelledby="card-entry">
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its fields) -->
  <form onsubmit={save} onkeydown={keys}>
    <div class="stack body">
      <div>
        <h2 id="card-entry">{form.value?.name ?? t("builder-fill-card")}</h2>
        <p class="muted small">
          {t(
            session.isOwner
              ? "builder-entry-hint"
              : form.value?.fields.length === 0
                ? "club-values-known"
                : "club-values-hint",
          )}
        </p>
      </div>
      <TypedNotice {typed} />
      {#if form.value}
        <div class="fields" {@attach focusFirst}>
          {#each form.value.fields as one (one.key)}
            <FieldInput
              field={one}
              value={one.key in values ? (values[one.key] ?? null) : one.value}
              onchange={(value) => typed.set(one.key, value, one.value)}
            />
          {/each}
        </div>
      {/if}
    </div>
    {#if overrides}<p class="notice unsure small">{t("builder-entry-overrides")}</p>{/if}
    {#if error ?? form.error}<p class="notice bad" role="alert">{error ?? form.error}</p>{/if}
    <div class="row foot">
      <button type="button" class="btn" onclick={close}>{t("close")}</button>
      <button class="btn primary">{t("builder-entry-keep")}</button>
    </div>
  </form>
</section>

<style>
  section {
    border-left: 1px solid var(--line);
    background: var(--paper);
  }
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .body {
    flex: 1;
    padding: 14px;
    overflow-y: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 8px;
  }
  .notice {
    margin: 4px 14px;
  }
  .foot {
    justify-content: flex-end;
    padding: 10px 14px;
    border-top: 1px solid var(--line);
  }
</style>
