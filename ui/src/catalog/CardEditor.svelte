<!-- @component The form that changes a card, or adds one. -->
<script lang="ts">
  import Revert from "@lucide/svelte/icons/rotate-ccw";
  import { untrack } from "svelte";
  import {
    api,
    refusal,
    type CardDetails,
    type CardValue,
    type FieldView,
    type JsonValue,
    type Kind,
  } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import FieldInput from "../lib/FieldInput.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import CardPhoto from "./CardPhoto.svelte";
  import CardSheet from "./CardSheet.svelte";
  import { change, outcome } from "./changes";
  import RuleList from "./rules/RuleList.svelte";
  import { differs, Typed, type Values } from "./typed";
  import TypedNotice from "./TypedNotice.svelte";
  import WaitingParts from "./WaitingParts.svelte";

  interface Props {
    game: string;
    kind: Kind;
    id: string | null;
    /** Starts a new card from this one. */
    copy?: boolean;
    /** The field to start at. */
    field?: string;
    onsaved: (id: string | undefined) => void;
    onclose: () => void;
  }
  let { game, kind, id, copy = false, field = "name", onsaved, onclose }: Props = $props();
  let card = $state.raw<CardDetails>();
  /** What a copy starts with. */
  let copied = $state.raw<Values>({});
  const typed = untrack(() => Typed.inCatalog(game, kind, id, copy));
  const values = $derived({ ...copied, ...typed.values });
  /** Shown once before saving: a second Save goes ahead. */
  let warnings = $state.raw<string[]>([]);
  let error = $state<string>();
  let busy = false;

  // Loaded once: what is being typed must not move under the player.
  untrack(() => api.card_details(game, kind, id)).then(
    begin,
    (failure: unknown) => (error = refusal(failure).message),
  );

  function begin(details: CardDetails) {
    if (copy) {
      const all = details.values.map(({ field }) => [field.key, field.value] as const);
      const name = t("catalog-copy-name", { name: details.values[0]?.text ?? "" });
      copied = { ...Object.fromEntries(all), name, source: null, rules: details.rules as JsonValue };
    }
    card = details;
  }

  const valueOf = (key: string, saved: JsonValue) => (key in values ? (values[key] ?? null) : saved);

  function set(key: string, value: JsonValue) {
    const saved =
      key === "rules" ? card?.rules : card?.values.find(({ field }) => field.key === key)?.field.value;
    typed.set(key, value, (key in copied ? copied[key] : (saved as JsonValue)) ?? null);
    [warnings, error] = [[], undefined];
  }

  const isBuiltIn = $derived(card?.origin === "built_in" && !copy);

  const FIRST = ["name", "faction", "category", "class", "cost"];
  const LAST = ["reminder", "source"];
  /** What tells a card apart, then its figures, its lists and its prose. */
  function rank({ field: { key, input } }: CardValue): number {
    if (FIRST.includes(key)) return 0;
    return LAST.includes(key) ? 3 : ["cards", "skills", "mastery"].includes(input.type) ? 2 : 1;
  }

  function focusField(form: HTMLElement) {
    queueMicrotask(() =>
      form.querySelector<HTMLElement>(`[data-field="${field}"] :is(input, select, textarea)`)?.focus(),
    );
  }

  async function save() {
    if (busy || !card) return;
    busy = true;
    try {
      const wanted = { enter: { kind, id: copy ? null : id, values } };
      if (!warnings.length && ("name" in values || "level" in values)) {
        warnings = (await api.preview_catalog(game, wanted)).warnings;
        if (warnings.length) return;
      }
      const report = await change(game, wanted);
      typed.drop();
      announce(outcome(t("catalog-saved"), report));
      onsaved(report.cards.find((own) => own.card.kind === kind)?.card.id);
    } catch (failure) {
      error = refusal(failure).message;
    } finally {
      busy = false;
    }
  }
</script>

{#snippet revert(one: FieldView)}
  {const own = $derived(card?.values.find(({ field }) => field.key === one.key))}
  {#if own && isBuiltIn && differs(valueOf(one.key, one.value), own.built_in) && (own.built_in !== null || one.value !== null)}
    <button
      type="button"
      class="back small"
      title={t("catalog-revert-value", { name: one.label })}
      onclick={() => set(one.key, own.built_in)}
    >
      <Revert /><span class="clip">{own.built_in_text || t("catalog-no-value")}</span>
    </button>
  {/if}
{/snippet}

<Dialog
  title={id && !copy ? (card?.name ?? "…") : t("catalog-new-title", { kind: t(`kind-${kind}`) })}
  width={card?.blocks.length ? 980 : 860}
  {error}
  {onclose}
  onsubmit={save}
>
  {#if card}
    <TypedNotice {typed} />
    {#if card.blocks.length}
      <div class="beside" {@attach focusField}>
        <CardSheet
          fields={card.values.map(({ field }) => field)}
          blocks={card.blocks}
          valueOf={({ key, value }) => valueOf(key, value)}
          onchange={({ key }, next) => set(key, next)}
          under={revert}
        />
        {#if id && !copy}<div class="photo"><CardPhoto {game} {kind} {id} editable /></div>{/if}
      </div>
    {:else}
      <div class="fields" {@attach focusField}>
        {#each card.values.toSorted((a, b) => rank(a) - rank(b)) as { field: one } (one.key)}
          <div class={[one.input.type, { prose: LAST.includes(one.key) }]}>
            <FieldInput
              field={one}
              value={valueOf(one.key, one.value)}
              onchange={(next) => set(one.key, next)}
            />
            {@render revert(one)}
          </div>
        {/each}
      </div>
    {/if}
    {const rules = $derived(valueOf("rules", card.rules as JsonValue) as JsonValue[])}
    <RuleList {game} {rules} onchange={(next) => set("rules", next)}>
      {#if isBuiltIn && differs(rules, card.built_in_rules)}
        <button
          type="button"
          class="btn quiet small"
          onclick={() => set("rules", card?.built_in_rules as JsonValue)}
        >
          <Revert />{t("catalog-revert-rules")}
        </button>
      {/if}
    </RuleList>
    {#if !copy}<WaitingParts parts={card.waiting} />{/if}
  {/if}
  {#snippet buttons()}
    {#if warnings.length}
      <p class="notice unsure small grow" role="alert">{warnings.join(" ")}</p>
    {:else}
      <p class="muted small grow">{t("catalog-editor-hint")}</p>
    {/if}
    <button type="button" class="btn" onclick={onclose}>{t("close")}</button>
    <button class="btn primary">{t(warnings.length ? "catalog-save-anyway" : "save")}</button>
  {/snippet}
</Dialog>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-items: start;
  }
  @media (min-width: 901px) {
    .beside:has(.photo) {
      grid-template-columns: minmax(0, 1fr) 240px;
    }
    .photo {
      position: sticky;
      top: 0;
    }
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 22px 12px;
  }
  .fields > div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .card,
  .word,
  .text {
    grid-column: span 2;
  }
  .cards,
  .skills,
  .mastery {
    grid-column: span 3;
    align-self: start;
  }
  .fields > :not(.cards, .skills, .mastery) + :is(.cards, .skills, .mastery) {
    grid-column: 1 / span 3;
  }
  .prose {
    grid-column: 1 / -1;
  }
  .fields .back {
    position: absolute;
    top: 100%;
  }
  .back {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    min-height: 24px;
    color: var(--accent);
  }
</style>
