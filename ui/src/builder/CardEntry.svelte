<!-- @component Typing in a list's cards: Tab from value to value, Enter to keep them and go on. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import CardPhoto from "../catalog/CardPhoto.svelte";
  import CardSheet from "../catalog/CardSheet.svelte";
  import { differs, Typed } from "../catalog/typed";
  import TypedNotice from "../catalog/TypedNotice.svelte";
  import { api, refusal, type CardRef } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";
  import type { Editor } from "./editor.svelte";
  import { session } from "../lib/session.svelte";

  let { editor, card: first, field }: { editor: Editor; card: CardRef; field?: string } = $props();
  /** The cards that "Next card" has led to. None comes up twice, so the walk ends. */
  let walked = $state.raw<CardRef[]>([]);
  const card = $derived(walked.at(-1) ?? first);
  const id = $derived(editor.view.id);
  // Undo may change the card while its form is open.
  const revision = $derived(editor.view.revision);
  const loaded = load(async () => {
    void revision;
    return { card, ...(await api.card_form(id, card)) };
  });
  const form = $derived(differs(loaded.value?.card, card) ? undefined : loaded.value);
  const isNew = (other: CardRef) =>
    ![first, ...walked].some(({ kind, id }) => kind === other.kind && id === other.id);
  const ahead = $derived(form?.lacking.filter((other) => isNew(other.card)) ?? []);
  const typed = $derived(Typed.inBuilder(editor.view.game, card));
  const values = $derived(typed.only(form?.fields ?? []));
  let error = $state<string>();
  let width = $state(0);
  let busy = false;
  const opener = document.activeElement;

  const overrides = $derived(
    form?.fields.some(({ key, official, value }) => official && key in values && differs(values[key], value)),
  );

  function focusFirst(node: HTMLElement) {
    queueMicrotask(() => {
      const unknown = form?.fields.filter(({ unknown }) => unknown).map(({ key }) => key) ?? [];
      const keys = field && !walked.length ? [field] : unknown;
      const all = [...node.querySelectorAll<HTMLElement>("[data-field]")];
      const wanted = all.find(({ dataset }) => keys.includes(dataset.field ?? "")) ?? all[0];
      wanted?.querySelector<HTMLElement>("input, select, textarea")?.focus();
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
    if (busy || !form) return;
    busy = true;
    const next = event.submitter?.dataset.stops === undefined ? ahead[0] : undefined;
    try {
      const [sent, open] = [typed, editor.entering];
      const changed = sent.only(form.fields);
      if (Object.keys(changed).length) {
        await api.enter_card(id, card, changed);
        await editor.reload();
      }
      sent.drop();
      error = undefined;
      if (next) walked = [...walked, next.card];
      else if (editor.entering === open) close();
    } catch (failure) {
      error = refusal(failure).message;
    } finally {
      busy = false;
    }
  }

  function keys(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
    const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
    if (event.key === "Escape" && !within("dialog")) close();
    const breaksLine = event.shiftKey && event.target instanceof HTMLTextAreaElement;
    // A menu or a checkbox does not submit its form by itself.
    if (event.key === "Enter" && !breaksLine && !within("button, .photo")) {
      event.preventDefault();
      if (!event.repeat) event.currentTarget.requestSubmit();
    }
  }
</script>

<section aria-labelledby="card-entry" bind:offsetWidth={width}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its fields) -->
  <form onsubmit={save} onkeydown={keys}>
    <div class="row head">
      <h2 id="card-entry" class="grow" aria-live="polite">{loaded.value?.name ?? t("builder-fill-card")}</h2>
      <IconButton icon={X} label={t("close")} onclick={close} />
    </div>
    {#key card}
      <div class="stack body">
        <p class="muted small">
          {t(
            session.isOwner
              ? "builder-entry-hint"
              : form?.fields.length === 0
                ? "club-values-known"
                : "club-values-hint",
          )}
        </p>
        <TypedNotice {typed} />
        {#if form}
          <div {@attach focusFirst}>
            <CardSheet
              fields={form.fields}
              blocks={form.blocks}
              valueOf={({ key, value }) => (key in values ? (values[key] ?? null) : value)}
              onchange={(one, value) => typed.set(one.key, value, one.value)}
            />
          </div>
          {#if form.blocks.length}
            <div class="photo" style:--pane="{width}px">
              <CardPhoto game={editor.view.game} {...card} editable />
            </div>
          {/if}
        {/if}
      </div>
    {/key}
    {#if overrides}<p class="notice unsure small">{t("builder-entry-overrides")}</p>{/if}
    {#if error ?? loaded.error}<p class="notice bad" role="alert">{error ?? loaded.error}</p>{/if}
    <div class="row foot">
      {#if ahead[0]}
        <p class="muted small clip">{t("card-form-then", { name: ahead[0].name, more: ahead.length - 1 })}</p>
      {/if}
      <button class={["btn", { primary: !ahead.length }]} data-stops>{t("builder-entry-keep")}</button>
      {#if ahead.length}<button class="btn primary">{t("card-form-next")}</button>{/if}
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
  .head {
    padding: 10px 8px 4px 14px;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .body {
    flex: 1;
    padding: 0 14px 14px;
    scroll-padding-block: 28px 72px;
    overflow-y: auto;
  }
  .photo:has(:global(img)) {
    order: -1;
  }
  /* Beside the form, over the list, so that it stays in view as the form scrolls. */
  @media (min-width: 901px) {
    section:has(:global(.photo img)) {
      contain: size !important;
    }
    .photo:has(:global(img)) {
      position: fixed;
      right: calc(var(--pane) + 12px);
      bottom: 12px;
      z-index: 2;
      width: min(440px, 36vw);
      padding: 8px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--paper);
      box-shadow: var(--shadow);
    }
  }
  .notice {
    margin: 4px 14px;
  }
  .foot {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 4px 8px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
  .foot p {
    flex-basis: 100%;
  }
</style>
