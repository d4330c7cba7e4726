<!-- @component The tags and the player of one warband, or of several. -->
<script lang="ts">
  import { SvelteMap } from "svelte/reactivity";
  import { api, refusal } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import { t } from "../lib/words";

  let { ids, title, onclose }: { ids: string[]; title: string; onclose: () => void } = $props();
  const id = $props.id();
  const labels = load(async () => {
    const [all, theirs] = await Promise.all([api.library_labels(false), api.warband_labels(ids)]);
    return { all, theirs };
  });
  const theirs = $derived(labels.value?.theirs);
  const [first] = $derived(theirs?.players ?? []);
  const sharedPlayer = $derived(first?.[1] === ids.length ? first[0] : "");
  const mixedPlayers = $derived(first !== undefined && !sharedPlayer);

  /** Only what the player touches is sent, so each warband keeps the rest. */
  const switched = new SvelteMap<string, boolean>();
  let player = $state<string>();
  let typed = $state("");
  let error = $state<string>();

  function bearers(tag: string): number {
    return theirs?.tags.find(([own]) => own.toLowerCase() === tag.toLowerCase())?.[1] ?? 0;
  }

  async function save() {
    const set = (on: boolean) => [...switched.keys()].filter((tag) => switched.get(tag) === on);
    // A tag that the library has keeps its capitals.
    const known = (tag: string) =>
      labels.value?.all.tags.find(([own]) => own.toLowerCase() === tag.trim().toLowerCase())?.[0] ?? tag;
    const add = [...set(true), ...typed.split(",").map(known)];
    try {
      await api.label_warbands(ids, { add, remove: set(false), player: player ?? null });
      onclose();
    } catch (failure) {
      error = refusal(failure).message;
    }
  }
</script>

<Dialog {title} error={error ?? labels.error} {onclose} onsubmit={save}>
  {#if labels.value?.all.tags.length}
    <fieldset class="field">
      <legend>{t("library-tags")}</legend>
      <div class="chips">
        {#each labels.value.all.tags as [tag] (tag)}
          {const count = $derived(bearers(tag))}
          {const some = $derived(!switched.has(tag) && count > 0 && count < ids.length)}
          <label class={["chip", { some }]}>
            <input
              type="checkbox"
              checked={switched.get(tag) ?? count === ids.length}
              indeterminate={some}
              onchange={({ currentTarget }) => switched.set(tag, currentTarget.checked)}
            />
            {tag}{#if some}<span class="small muted">{count}/{ids.length}</span>{/if}
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  <label class="field">
    <span>{t("library-new-tags")}</span>
    <input bind:value={typed} maxlength="400" placeholder={t("library-new-tags-hint")} />
  </label>
  <div class="row player">
    <label class="field grow">
      <span>{t("library-player")}</span>
      <input
        list={id}
        maxlength="40"
        placeholder={mixedPlayers && player === undefined ? t("library-players-differ") : ""}
        bind:value={() => player ?? sharedPlayer, (name) => (player = name)}
      />
    </label>
    {#if mixedPlayers}
      <button
        type="button"
        class="btn"
        aria-pressed={player === ""}
        onclick={() => (player = player === "" ? undefined : "")}
      >
        {t("library-no-player")}
      </button>
    {/if}
    <datalist {id}>
      {#each labels.value?.all.players ?? [] as [name] (name)}<option value={name}></option>{/each}
    </datalist>
  </div>
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary">{t("save")}</button>
  {/snippet}
</Dialog>

<style>
  .chip {
    overflow-wrap: anywhere;
  }
  .some {
    border-color: var(--accent);
    border-style: dashed;
    background: var(--tint);
  }
  .player {
    align-items: end;
  }
</style>
