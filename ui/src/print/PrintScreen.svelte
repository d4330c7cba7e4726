<!-- @component The options on one side, and the pages that they give on the other. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import Picture from "@lucide/svelte/icons/image";
  import Printer from "@lucide/svelte/icons/printer";
  import Phone from "@lucide/svelte/icons/smartphone";
  import {
    api,
    saveAs,
    type PrintExtras,
    type PrintOptions,
    type PrintPart,
    type PrintSource,
  } from "../lib/api";
  import IconButton from "../lib/IconButton.svelte";
  import { load } from "../lib/load.svelte";
  import { nav, type Route } from "../lib/nav.svelte";
  import { attempt, saving } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import Choices from "./Choices.svelte";
  import Drawn from "./Drawn.svelte";
  import WhichCards from "./WhichCards.svelte";
  import { session } from "../lib/session.svelte";
  import { narrow } from "../lib/narrow";

  let { route }: { route: Extract<Route, { screen: "print" }> } = $props();

  const remembered = load(() => api.print_options());
  const oneEach = load(() => api.one_card_each());
  const campaign = load(() => (route.campaign ? api.open_campaign(route.campaign) : undefined));
  let warbands = $derived(route.warband ? [route.warband] : []);
  /** A campaign's parts are chosen afresh, and leave a warband's remembered ones alone. */
  let campaignParts: PrintPart[] = $derived(route.warband ? ["roster", "cards"] : ["standings"]);

  const source: PrintSource = $derived(
    route.campaign ? { campaign: { id: route.campaign, warbands } } : { warband: route.warband ?? "" },
  );
  const ost = load(() => api.prints_an_ost(source));
  const parts: PrintPart[] = $derived([
    "roster",
    ...(ost.value ? ["opponent" as const] : []),
    "cards",
    "organiser",
    "reference",
    "report",
  ]);
  const options = $derived(
    remembered.value && (route.campaign ? { ...remembered.value, parts: campaignParts } : remembered.value),
  );
  let choice = $state.raw<Pick<PrintExtras, "only" | "changed">>({ only: null, changed: false });
  let stash = $state(true);
  const extras: PrintExtras = $derived({
    ...choice,
    stash,
    one_each: oneEach.value ?? true,
    pictures: false,
  });
  const preview = load(() =>
    options && oneEach.value !== undefined ? api.print_preview(source, options, null, extras) : undefined,
  );
  const cards = $derived(preview.value?.cards ?? []);
  const count = $derived(preview.value?.count ?? 0);
  const error = $derived(remembered.error ?? preview.error);
  let pane = $state<"pages-first" | "choices-first">("pages-first");
  let stored: Promise<unknown> = Promise.resolve();

  function change(changed: Partial<PrintOptions>) {
    if (route.campaign && changed.parts) campaignParts = changed.parts;
    else if (remembered.value) {
      const next = (remembered.value = { ...remembered.value, ...changed });
      stored = stored.then(() => attempt(api.set_print_options(next)));
    }
  }

  function setOneEach(on: boolean) {
    oneEach.value = on;
    stored = stored.then(() => attempt(api.set_one_card_each(on)));
  }

  /** The cards count as printed only once their file is saved, and as they were before it was made. */
  async function savePdf(source: PrintSource, options: PrintOptions, extras: PrintExtras) {
    const held = (await api.print_preview(source, options, null, extras)).cards.filter(
      ({ chosen }) => chosen,
    );
    const name = await saveAs("print_pdf", source, options, null, extras);
    if (name && held.length > 0) {
      await attempt(
        api.mark_printed(
          source,
          held.map(({ key, fingerprint }) => [key, fingerprint]),
        ),
      );
      preview.reload();
    }
    return name;
  }

  let drawing = $state(false);
  async function savePictures(options: PrintOptions) {
    drawing = true;
    await saving(saveAs("print_png", source, options, extras));
    drawing = false;
  }

  function emptiness() {
    if (cards.length === 0) return t("print-empty");
    return choice.changed ? t("print-changed-count", { count: 0 }) : t("print-none-ticked");
  }

  function pick(id: string, on: boolean) {
    warbands = on ? [...warbands, id] : warbands.filter((own) => own !== id);
  }
</script>

<div class={["screen", pane]} data-game={preview.value?.game} data-faction={preview.value?.faction} data-deep>
  <section class="side" aria-labelledby="print-title">
    <div class="row head">
      <IconButton icon={Back} label={t("back")} onclick={() => nav.back()} />
      <h1 id="print-title" class="clip grow">{t("print")}</h1>
      {#if narrow.current}<button
          class="btn"
          aria-pressed={pane === "choices-first"}
          onclick={() => (pane = pane === "pages-first" ? "choices-first" : "pages-first")}
        >
          {t("builder-options")}
        </button>{/if}
    </div>
    <div class="stack choices">
      {#if options}
        <Choices
          {options}
          offered={route.campaign ? ["standings", ...parts] : parts}
          onchange={change}
          bind:oneEach={() => oneEach.value ?? true, setOneEach}
        >
          <WhichCards {cards} bind:choice />
          {#if route.campaign}
            <label class="check"><input type="checkbox" bind:checked={stash} />{t("print-stash-card")}</label>
          {/if}
        </Choices>
      {/if}
      {#if campaign.value?.standings.length}
        <fieldset class="field">
          <legend>{t("print-only-for")}</legend>
          {#each campaign.value.standings.filter(({ seen }) => seen) as { id, name } (id)}
            <label class="check">
              <input
                type="checkbox"
                checked={warbands.includes(id)}
                onchange={(event) => pick(id, event.currentTarget.checked)}
              />
              <span class="clip">{name}</span>
            </label>
          {/each}
        </fieldset>
      {/if}
    </div>
    <div class="stack foot">
      <button
        class="btn primary"
        disabled={count === 0}
        onclick={() => options && saving(savePdf(source, options, extras))}
      >
        <Printer />{t("print-save")}
      </button>
      <button class="btn" disabled={count === 0 || drawing} onclick={() => options && savePictures(options)}>
        <Picture />{drawing ? t("print-drawing") : narrow.current ? t("print-png-short") : t("print-png")}
      </button>
      {#if session.isOwner && (!route.campaign || warbands.length === 1)}
        <button class="btn" onclick={() => saving(saveAs("phone_file", source))}>
          <Phone />{t("print-phone")}
        </button>
      {/if}
    </div>
  </section>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="desk stack" tabindex="0" aria-label={t("print-preview")} aria-busy={preview.loading}>
    {#if error}
      <p class="notice bad" role="alert">{error}</p>
    {:else if preview.value}
      <div class="row wrap caption">
        <h2 class="grow clip">{preview.value.title}</h2>
        <p class="muted" role="status">{count ? t("print-pages", { count }) : emptiness()}</p>
      </div>
      {#if preview.value.warning}<p class="notice unsure">{preview.value.warning}</p>{/if}
      <div class="pages">
        {#each preview.value.pages as svg, index (index)}
          <Drawn {svg} label={t("print-page", { number: index + 1, count })} />
        {/each}
      </div>
      {#if count > preview.value.pages.length}
        <p class="muted">{t("print-more-pages", { count: count - preview.value.pages.length })}</p>
      {/if}
    {/if}
  </section>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
    height: 100%;
  }
  .side {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--paper);
  }
  .head {
    padding: 10px 16px 2px 8px;
  }
  h1 {
    font-size: 24px;
  }
  .choices {
    position: relative;
    flex: 1;
    gap: 14px;
    padding: 6px 16px 14px;
    overflow-y: auto;
  }
  .foot {
    gap: 6px;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
  }
  .desk {
    padding: 16px 24px 32px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .desk > *,
  .choices > :global(*) {
    flex: none;
  }
  .caption {
    align-items: baseline;
  }
  h2 {
    min-width: 200px;
  }
  .pages {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(300px, 32%), 1fr));
    gap: 20px;
    align-items: start;
  }
  @media (max-width: 900px) {
    .screen {
      display: flex;
      flex-direction: column;
    }
    .side {
      display: contents;
    }
    .head,
    .foot {
      padding: 6px 12px;
      background: var(--paper);
    }
    .head {
      padding-left: 2px;
    }
    .foot {
      flex-flow: row wrap;
      order: 1;
    }
    .foot .btn {
      flex: auto;
    }
    .desk {
      flex: 1;
      padding: 12px;
    }
    .pages {
      grid-template-columns: minmax(0, 1fr);
    }
    .pages-first .choices,
    .choices-first .desk {
      display: none;
    }
  }
</style>
