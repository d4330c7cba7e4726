<!-- @component One card: its figures, where each comes from, and which are missing. -->
<script lang="ts">
  import Linked from "../reference/Linked.svelte";
  import Copy from "@lucide/svelte/icons/copy";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Revert from "@lucide/svelte/icons/rotate-ccw";
  import Bin from "@lucide/svelte/icons/trash-2";
  import { api, type Kind, type ValueOrigin } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ChangeDialog from "./ChangeDialog.svelte";
  import { Typed } from "./typed";
  import WaitingParts from "./WaitingParts.svelte";
  import { session } from "../lib/session.svelte";

  interface Props {
    game: string;
    kind: Kind;
    id: string;
    onedit: (how: { copy?: boolean; field?: string }) => void;
  }
  let { game, kind, id, onedit }: Props = $props();
  const details = load(() => api.card_details(game, kind, id));
  const card = $derived(details.value);
  const text = (key: string) => card?.values.find(({ field }) => field.key === key);
  const figures = $derived(
    card?.values.filter(({ field }) => !["name", "reminder", "source"].includes(field.key)) ?? [],
  );
  const known = $derived(figures.filter(({ text, built_in_text }) => text || built_in_text));
  const missing = $derived(figures.filter(({ field }) => field.unknown));
  let reverting = $state.raw<{ id: string; name: string; own: boolean }>();

  const author = (origin: ValueOrigin) =>
    typeof origin === "object"
      ? t("catalog-from-pack", { name: origin.pack })
      : t(session.isOwner ? "catalog-from-you" : "catalog-from-club");

  async function forgetWaiting() {
    await attempt(api.forget_waiting(game, { kind, id }));
  }
</script>

{#snippet from(origin: ValueOrigin, was = "")}
  {#if origin !== "built_in" && (card?.origin === "built_in" || author(origin) !== author(card?.origin ?? origin))}
    <small>{author(origin)}{was ? `, ${t("catalog-instead", { was })}` : ""}</small>
  {/if}
{/snippet}

<section class="panel" aria-label={t("catalog-card")}>
  {#if card}
    {const own = $derived(card.origin === "player")}
    <div class="head">
      <h2 class="wide-only">{card.name}</h2>
      <div class="row">
        {#if session.organises || missing.length}<button
            type="button"
            class="btn small"
            onclick={() => onedit({})}
          >
            <Pencil />{t(session.organises ? "catalog-edit" : "builder-fill-card")}
          </button>{/if}
        <span class="grow"></span>
        {#if session.isOwner}<IconButton
            icon={Copy}
            label={t("catalog-copy")}
            onclick={() => onedit({ copy: true })}
          />{/if}
        {#if card.edited && session.isOwner}
          <IconButton
            icon={own ? Bin : Revert}
            label={t(own ? "catalog-delete" : "catalog-revert")}
            onclick={() => (reverting = { id, name: card.name, own })}
          />
        {/if}
      </div>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body stack" tabindex="0" role="group" aria-label={card.name}>
      {#if Typed.inCatalog(game, kind, id).begun}
        <button class="notice small" onclick={() => onedit({})}>{t("catalog-typed-resume")}</button>
      {/if}
      {#if known.length}
        <dl>
          {#each known as { field, text, origin, built_in_text } (field.key)}
            <div>
              <dt class="muted">{field.label}</dt>
              <dd class={{ long: text.length > 22 }}>{text || (field.unknown ? "?" : "—")}</dd>
              {#if origin !== "built_in"}<dd class="from">{@render from(origin, built_in_text)}</dd>{/if}
            </div>
          {/each}
        </dl>
      {/if}
      {const reminder = $derived(text("reminder"))}
      {#if reminder?.text}<p class="prose">
          <i><Linked {game} text={reminder.text} /></i>
          {@render from(reminder.origin)}
        </p>{/if}
      {#if card.sentences.length}
        <h3 class="rubric">{t("field-rules")}</h3>
        <ul class="small">
          {#each card.sentences as sentence, at (at)}<li>{sentence}</li>{/each}
        </ul>
        {@render from(card.rules_origin)}
      {/if}
      <WaitingParts parts={card.waiting} onforget={session.isOwner ? forgetWaiting : undefined} />
      {#if missing.length}
        <h3 class="rubric">{t("catalog-missing")}</h3>
        <div class="chips small">
          {#each missing as { field } (field.key)}
            <button
              class="chip unsure"
              title={t("catalog-fill-in")}
              onclick={() => onedit({ field: field.key })}
            >
              {field.label}
            </button>
          {/each}
        </div>
      {/if}
      <h3 class="rubric">{t("field-source")}</h3>
      <p class="muted small prose">
        {#if card.origin !== "built_in"}{author(card.origin)}.{/if}
        {text("source")?.text}
      </p>
    </div>
  {/if}
</section>

{#if reverting}
  {const what = $derived(reverting.own ? "delete" : "revert")}
  <ChangeDialog
    {game}
    wanted={{ revert: { kind, id: reverting.id } }}
    title={t(`catalog-${what}-title`, { name: reverting.name })}
    action={t(`catalog-${what}`)}
    done={t(`catalog-${what}-done`, { name: reverting.name })}
    onclose={() => (reverting = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(230px, 23%, 360px);
    padding: 0;
    border-top: 3px solid var(--accent);
  }
  .head {
    padding: 10px 8px 4px 14px;
  }
  h2 {
    margin-bottom: 4px;
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  .body {
    gap: 10px;
    padding: 0 14px 14px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  dl > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 10px;
    padding: 3px 0;
    border-top: 1px dotted var(--line);
    font-size: 14px;
  }
  dd {
    margin-left: auto;
    font-weight: 600;
    text-align: right;
    overflow-wrap: anywhere;
  }
  .long {
    width: 100%;
    font-weight: 400;
    text-align: left;
  }
  .from {
    width: 100%;
  }
  small {
    color: var(--accent);
    font-size: 12px;
    font-weight: 400;
  }
  ul {
    padding-left: 16px;
  }
  .prose {
    overflow-wrap: anywhere;
  }
  .chip {
    min-height: 24px;
    padding: 0 8px;
    border-style: dashed;
  }
  @media (max-width: 900px) {
    section {
      width: auto;
      border: 0;
    }
    .head,
    .body {
      padding: 0 0 8px;
    }
    dl > div {
      font-size: 15px;
    }
  }
</style>
