<!-- @component Shows what a change would do to cards and saved lists, and makes it on demand. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import { SvelteSet } from "svelte/reactivity";
  import { refusal, type CatalogChange, type ImportReport, type SameName } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import VerdictBadge from "../lib/VerdictBadge.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { change, outcome, preview } from "./changes";
  import SheetChanges from "./SheetChanges.svelte";

  interface Props {
    game: string;
    wanted: CatalogChange;
    title: string;
    action: string;
    done: string;
    onclose: () => void;
  }
  let { game, wanted, title, action, done, onclose }: Props = $props();
  let busy = $state(false);
  let error = $state<string>();
  let most = $state(100);
  const leftOut = new SvelteSet<string>();
  let sameName = $state<SameName | null>(null);
  const choices = $derived({ leave_out: [...leftOut], keep_edits: false, same_name: sameName });
  /** The last preview that was not refused: a choice that is refused can still be taken back. */
  let offered = $state.raw<ImportReport>();
  const previewed = load(async () =>
    busy ? new Promise<never>(() => {}) : (offered = await preview(game, wanted, choices)),
  );
  const report = $derived(previewed.value?.report);

  async function confirm() {
    if (busy || !report?.stored) return;
    busy = true;
    try {
      announce(outcome(done, await change(game, wanted, choices)));
      onclose();
    } catch (failure) {
      [error, busy] = [refusal(failure).message, false];
    }
  }
</script>

<Dialog {title} width={680} {error} {onclose} onsubmit={confirm}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack" tabindex="0" role="group" aria-label={t("catalog-preview")}>
    {#if previewed.error}
      {const [refused, ...cells] = $derived(previewed.error.split("\n"))}
      <div class="notice bad stack" role="alert">
        <p>{refused}</p>
        {#if cells.length}<ul>
            {#each cells as cell, at (at)}<li>{cell}</li>{/each}
          </ul>{/if}
      </div>
    {:else if !report}
      <p class="muted" role="status">{t("catalog-reading")}</p>
    {:else}
      {#if report.pack}<p>{t("catalog-pack-named", { name: report.pack })}</p>{/if}
      {#if offered?.same_name}
        {const [name, usual] = $derived(offered.same_name)}
        <fieldset class="stack">
          <legend>{t("catalog-same-name", { name })}</legend>
          {#each [["keep_both", "catalog-keep-both"], ["replace", "catalog-replace-pack"]] as const as [choice, label] (choice)}
            <label class="check">
              <input
                type="radio"
                name="same-name"
                checked={(sameName ?? usual) === choice}
                onchange={() => (sameName = choice)}
              />{t(label)}
            </label>
          {/each}
        </fieldset>
      {/if}
      {#if report.warnings.length}
        <ul class="plain notice unsure small warnings">
          {#each report.warnings as warning, at (at)}<li>{warning}</li>{/each}
        </ul>
      {/if}
      {#if report.cards.length}
        <h3 class="rubric">{t("catalog-your-lists")}</h3>
        {#if report.lists.length}
          <table class="ledger">
            <tbody>
              {#each report.lists as list (list.id)}
                <tr>
                  <th scope="row">
                    {list.name}
                    {#if list.lost.length}<p class="lost small">
                        {t("catalog-list-keeps", { cards: list.lost.join(", ") })}
                      </p>{/if}
                  </th>
                  <td class="number">{list.was === list.now ? list.now : `${list.was} → ${list.now}`}</td>
                  <td>
                    <span class="row verdicts">
                      {#if list.before !== list.after}<VerdictBadge verdict={list.before} /><ArrowRight
                        />{/if}
                      <VerdictBadge verdict={list.after} />
                    </span>
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          <p class="muted">{t("catalog-lists-unmoved")}</p>
        {/if}
        <h3 class="rubric">{t("catalog-cards-changing", { count: report.cards.length })}</h3>
        {#if !offered?.changes.length}
          <table class="ledger">
            <tbody>
              {#each report.cards.slice(0, most) as { card, name, fate, values } (card.kind + card.id)}
                <tr>
                  <th scope="row" class="card">
                    {name}
                    {#if fate !== "changed"}<span class="tag">{t(`catalog-${fate}`)}</span>{/if}
                  </th>
                  <td class="small">{values.join(" · ")}</td>
                </tr>
              {/each}
            </tbody>
          </table>
          {#if report.cards.length > most}
            <button type="button" class="btn" onclick={() => (most = Infinity)}>
              {t("catalog-show-rest")}
            </button>
          {/if}
        {/if}
      {:else}
        <p>{t("catalog-no-change")}</p>
      {/if}
    {/if}
    {#if offered?.changes.length}<SheetChanges changes={offered.changes} {leftOut} />{/if}
  </div>
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t(report?.stored ? "cancel" : "close")}</button>
    {#if report?.stored}<button class="btn primary" disabled={busy}>{action}</button>{/if}
  {/snippet}
</Dialog>

<style>
  ul:not(.plain) {
    padding-left: 18px;
  }
  .warnings {
    padding: 8px 12px;
  }
  th,
  td {
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }
  .card {
    width: 36%;
  }
  .lost {
    color: var(--unsure);
    font-weight: 400;
  }
  .number {
    white-space: nowrap;
  }
  .verdicts {
    justify-content: flex-end;
  }
</style>
