<!-- @component One game's cards: a table of one kind, beside the card picked. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { SvelteSet } from "svelte/reactivity";
  import { api, type CardRow, type Kind } from "../lib/api";
  import { load } from "../lib/load.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { session } from "../lib/session.svelte";
  import Tabs from "../lib/Tabs.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import CardEditor from "./CardEditor.svelte";
  import CardGrid from "./CardGrid.svelte";
  import CardPane from "./CardPane.svelte";
  import { facet, sorted, type Sort } from "./table";
  import { narrow } from "../lib/narrow";
  import BlankValues from "../club/BlankValues.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import CardList from "./CardList.svelte";

  let { game, kind = $bindable() }: { game: string; kind: Kind } = $props();
  const FILTERS = {
    all: () => true,
    unknown: (row: CardRow) => row.unknown > 0,
    changed: (row: CardRow) => row.changed,
    owned: (row: CardRow) => row.owned > 0,
  };
  const BY_NAME: Sort = { by: "name", descending: false };

  let text = $state("");
  let filter = $state<keyof typeof FILTERS>("all");
  let group = $state("");
  let sort = $state.raw(BY_NAME);
  let picked = $state<string>();
  let comparing = $state(false);
  let editing = $state.raw<{ id: string | null; copy?: boolean; field?: string }>();
  const ticked = new SvelteSet<string>();

  const loaded = load(() => api.card_table(game, kind));
  const found = load(async () => (text.trim() ? await api.search_cards(game, text) : undefined));
  const table = $derived(loaded.value);
  const groups = $derived(table && facet(table));

  const count = (id: Kind) => found.value?.filter((card) => card.kind === id).length;
  const tabs = $derived(
    (table?.kinds ?? []).map((tab) => ({
      id: tab.id,
      label: count(tab.id) ? `${tab.label} (${count(tab.id)})` : tab.label,
    })),
  );
  const rows = $derived.by(() => {
    const ids = found.value && new Set(found.value.filter((c) => c.kind === table?.kind).map((c) => c.id));
    const wanted = (row: CardRow) =>
      (ids?.has(row.id) ?? true) &&
      (!group || !groups || row.cells[groups.at] === group) &&
      FILTERS[filter](row);
    const shown = table?.rows.filter(comparing && ticked.size ? (row) => ticked.has(row.id) : wanted);
    return sorted(shown ?? [], sort, session.lang);
  });
  const selected = $derived(rows.find((row) => row.id === picked)?.id ?? rows[0]?.id);
  const elsewhere = $derived(table?.kinds.find((tab) => tab.id !== kind && count(tab.id)));

  // A group is known by its label, which is in one language.
  $effect(() => {
    if (group && !groups?.values.includes(group)) group = "";
  });

  function show(next: Kind) {
    [kind, group, sort, comparing] = [next, "", BY_NAME, false];
    if (filter === "owned") filter = "all";
    ticked.clear();
  }

  function saved(id: string | undefined) {
    editing = undefined;
    picked = id ?? picked;
    // A new card is shown, whatever was being looked for.
    if (id && !table?.rows.some((row) => row.id === id))
      [text, filter, group, comparing] = ["", "all", "", false];
  }

  async function own(id: string, owned: number) {
    await attempt(api.set_owned(game, id, owned));
    loaded.reload();
  }
</script>

{#if loaded.error ?? found.error}<p class="notice bad" role="alert">{loaded.error ?? found.error}</p>{/if}
{#if table}
  <div class="browser">
    <Tabs label={t("catalog-kinds")} {tabs} bind:value={() => kind, show}>
      <div class="row tools">
        <SearchBox label={t("catalog-search")} bind:value={text} />
        {#if groups}
          <select aria-label={groups.label} bind:value={group}>
            <option value="">{t("catalog-any", { label: groups.label })}</option>
            {#each groups.values as value (value)}<option {value}>{value}</option>{/each}
          </select>
        {/if}
        <select aria-label={t("catalog-show")} bind:value={filter}>
          {#each Object.keys(FILTERS) as id (id)}
            {#if id !== "owned" || (session.isOwner && table.rows.some((row) => row.miniature))}<option
                value={id}
              >
                {t(`catalog-show-${id}`)}
              </option>{/if}
          {/each}
        </select>
        {#if ticked.size}
          <button class="chip compare" aria-pressed={comparing} onclick={() => (comparing = !comparing)}>
            {t("catalog-compare", { count: ticked.size })}
          </button>
        {/if}
        {#if session.isOwner}<span class="grow"></span><button
            class="btn primary"
            onclick={() => (editing = { id: null })}
          >
            <Plus />{t("catalog-new")}
          </button>{/if}
      </div>
      <div class="panes">
        <div class="panel cards">
          {#if rows.length && narrow.current}<CardList {table} {rows} onpick={(id) => (picked = id)} />
          {:else if rows.length}
            <CardGrid
              {table}
              {rows}
              {selected}
              {ticked}
              bind:sort
              onpick={(id) => (picked = id)}
              onown={own}
              onedit={(id) => (editing = { id })}
            />
          {:else}
            <div class="nothing stack">
              <p class="muted">{t(table.rows.length ? "nothing-found" : "catalog-none-yet")}</p>
              {#if elsewhere}
                <button class="link" onclick={() => show(elsewhere.id)}>
                  {t("catalog-look-under", { tab: elsewhere.label })}
                </button>
              {/if}
            </div>
          {/if}
          <p class="muted small" role="status">
            {t("catalog-count", { count: rows.length, unknown: rows.filter((row) => row.unknown).length })}
          </p>
          {#if table.plain && session.isOwner}
            {const [miniature, owned] = $derived(table.plain)}
            <label class="row small plain-fighters">
              <span class="grow">{t("catalog-owned-plain")}</span>
              <input
                type="number"
                min="0"
                max="999"
                value={owned || ""}
                onchange={(event) =>
                  own(miniature, Math.max(Math.round(event.currentTarget.valueAsNumber) || 0, 0))}
              />
            </label>
          {/if}
        </div>
        {#if narrow.current}
          {#if selected && picked === selected && !editing}<Dialog
              title={rows.find(({ id }) => id === selected)?.name ?? ""}
              onclose={() => (picked = undefined)}
            >
              <CardPane
                {game}
                kind={table.kind}
                id={selected}
                onedit={(how) => (editing = { id: selected, ...how })}
              />
            </Dialog>{/if}
        {:else if selected}
          <CardPane
            {game}
            kind={table.kind}
            id={selected}
            onedit={(how) => (editing = { id: selected, ...how })}
          />
        {/if}
      </div>
    </Tabs>
  </div>
  {#if editing?.id && !session.isOwner}<BlankValues
      {game}
      card={{ kind: table.kind, id: editing.id }}
      onclose={() => (editing = undefined)}
    />
  {:else if editing}
    <CardEditor {game} kind={table.kind} {...editing} onsaved={saved} onclose={() => (editing = undefined)} />
  {/if}
{/if}

<style>
  .browser {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
  }
  .browser > :global([role="tablist"]) {
    flex: none;
  }
  .browser > :global([role="tabpanel"]),
  .panes {
    flex: 1;
    min-height: 0;
  }
  select {
    max-width: 200px;
  }
  .compare {
    white-space: nowrap;
  }
  .panes {
    display: flex;
    gap: 12px;
  }
  .cards {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0;
    overflow: hidden;
  }
  .cards > p {
    padding: 5px 12px;
    border-top: 1px solid var(--line);
  }
  .nothing {
    flex: 1;
    align-items: center;
    justify-content: center;
  }
  .plain-fighters {
    padding: 6px 12px;
    border-top: 1px solid var(--line);
  }
  .plain-fighters input {
    width: 72px;
  }
  @media (max-width: 900px) {
    .tools {
      flex-wrap: wrap;
    }
    .tools > :global(:first-child) {
      flex-basis: 100%;
    }
    select {
      flex: 1;
      width: 0;
      max-width: none;
    }
  }
</style>
