<!-- @component A visitor types in what the club does not know of a card. -->
<script lang="ts">
  import Ask from "../campaign/Ask.svelte";
  import CardSheet from "../catalog/CardSheet.svelte";
  import { Typed } from "../catalog/typed";
  import { api, type CardRef } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { game, card, onclose }: { game: string; card: CardRef; onclose: () => void } = $props();

  const form = load(() => api.blank_values(game, card));
  const typed = $derived(Typed.inCatalog(game, card.kind, card.id));
  const values = $derived(typed.values);

  async function send() {
    const sent = typed;
    await api.propose_values(game, card, sent.only(form.value?.fields ?? []));
    sent.drop();
    announce(t(session.organises ? "catalog-saved" : "club-values-sent"));
    return true;
  }
</script>

<Ask
  title={form.value?.name ?? "…"}
  confirm={t(session.organises ? "save" : "club-send")}
  width={620}
  disabled={!typed.begun}
  {onclose}
  run={send}
>
  <p class="muted small">
    {form.error ?? t(form.value?.fields.length === 0 ? "club-values-known" : "club-values-hint")}
  </p>
  {#if form.value}
    <CardSheet
      fields={form.value.fields}
      blocks={form.value.blocks}
      valueOf={({ key, value }) => (key in values ? (values[key] ?? null) : value)}
      onchange={(field, value) => typed.set(field.key, value, field.value)}
    />
  {/if}
</Ask>
