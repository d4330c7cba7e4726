<!-- @component A visitor types in what the club does not know of a card. -->
<script lang="ts">
  import Ask from "../campaign/Ask.svelte";
  import { Typed } from "../catalog/typed";
  import { api, type CardRef } from "../lib/api";
  import FieldInput from "../lib/FieldInput.svelte";
  import { load } from "../lib/load.svelte";
  import { session } from "../lib/session.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  let { game, card, onclose }: { game: string; card: CardRef; onclose: () => void } = $props();

  const form = load(() => api.blank_values(game, card));
  const typed = $derived(Typed.inCatalog(game, card.kind, card.id));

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
  <div class="fields">
    {#each form.value?.fields ?? [] as field (field.key)}
      <FieldInput
        {field}
        value={field.key in typed.values ? (typed.values[field.key] ?? null) : field.value}
        onchange={(value) => typed.set(field.key, value, field.value)}
      />
    {/each}
  </div>
</Ask>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: 8px;
  }
</style>
