<!-- @component The screen of the current route. All but the library load when first shown. -->
<script lang="ts">
  import { reference } from "../lib/reference.svelte";
  import { isTyping } from "../lib/shortcuts";
  import Library from "../library/Library.svelte";
  import { allowedRoute } from "./places";

  const route = $derived(allowedRoute());

  $effect(() => {
    void route;
    // What had the focus is gone: Tab goes on from the top of the new screen.
    if (document.activeElement === document.body) document.querySelector("main")?.focus();
  });

  /** The window has no Back button of its own. */
  function walk(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !event.altKey || isTyping(event)) return;
    event.preventDefault();
    history.go(step);
  }

  function lookUp(event: KeyboardEvent) {
    if (event.key !== "F1") return;
    event.preventDefault();
    reference.open();
  }
</script>

<svelte:window onkeydown={walk} onkeydowncapture={lookUp} />

{#key route}
  {#if route.screen === "library"}
    <Library />
  {:else if route.screen === "builder"}
    {#await import("../builder/Builder.svelte") then { default: Builder }}<Builder id={route.id} />{/await}
  {:else if route.screen === "print"}
    {#await import("../print/PrintScreen.svelte") then { default: Print }}<Print {route} />{/await}
  {:else if route.screen === "odds"}
    {#await import("../advice/OddsScreen.svelte") then { default: Odds }}<Odds {route} />{/await}
  {:else if route.screen === "compare"}
    {#await import("../advice/CompareScreen.svelte") then { default: Compare }}<Compare {route} />{/await}
  {:else if route.screen === "campaigns"}
    {#await import("../campaign/CampaignsScreen.svelte") then { default: Campaigns }}<Campaigns
        {route}
      />{/await}
  {:else if route.screen === "catalog"}
    {#await import("../catalog/CatalogScreen.svelte") then { default: Catalog }}<Catalog {route} />{/await}
  {:else if route.screen === "table"}
    {#await import("../table/TableScreen.svelte") then { default: Table }}<Table {route} />{/await}
  {:else if route.screen === "club"}
    {#await import("../club/ClubScreen.svelte") then { default: Club }}<Club />{/await}
  {:else}
    {#await import("../backups/BackupsScreen.svelte") then { default: Backups }}<Backups />{/await}
  {/if}
{/key}

{#if reference.shown}
  {#await import("../reference/ReferenceDialog.svelte") then { default: Rules }}
    <Rules lookup={reference.shown ?? {}} />
  {/await}
{/if}
