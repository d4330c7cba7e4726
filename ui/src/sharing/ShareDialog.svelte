<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import Save from "@lucide/svelte/icons/download";
  import { api, openSaved, refusal, saveAs } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { load } from "../lib/load.svelte";
  import Tabs from "../lib/Tabs.svelte";
  import { t } from "../lib/words";
  import { platform } from "../platform";

  let { id, name, onclose }: { id: string; name: string; onclose: () => void } = $props();
  const shares = load(() => api.shares(id));
  let tab = $state<"text" | "short" | "code" | "ka1" | "files">("text");
  let box = $state<HTMLTextAreaElement>();
  let failure = $state<string>();
  /** What was last done, which is forgotten on another tab. Toasts would lie behind the dialog. */
  let done = $state<{ tab: string; message: string; saved?: boolean }>();

  const forms = $derived([
    "text",
    "short",
    "code",
    ...(shares.value?.ka1 ? ["ka1" as const] : []),
    "files",
  ] as const);
  const tabs = $derived(forms.map((form) => ({ id: form, label: t(`share-${form}`) })));
  const shown = $derived(
    tab === "ka1" ? shares.value?.ka1?.text : tab === "files" ? "" : shares.value?.[tab],
  );
  const leftOut = $derived(tab === "ka1" ? (shares.value?.ka1?.left_out ?? []) : []);
  const files = [
    { key: "roster", save: () => saveAs("warband_file", id, "json") },
    ...(platform.link ? [] : [{ key: "phone", save: () => saveAs("phone_file", { warband: id }) }]),
    { key: "text", save: () => saveAs("warband_file", id, "text") },
    { key: "format", save: () => saveAs("format_file", id) },
  ];

  async function copy() {
    box?.select();
    const copied = await platform.copy(shown ?? "");
    done = { tab, message: copied ? t("share-copied") : t("share-copy-yourself") };
  }

  async function save(saving: () => Promise<string | null>) {
    failure = undefined;
    const file = await saving().catch(refuse);
    if (file) done = { tab, message: t("file-saved", { name: file }), saved: true };
  }

  function refuse(error: unknown): undefined {
    failure = refusal(error).message;
  }
</script>

<Dialog title={t("share-title", { name })} width={660} error={shares.error ?? failure} {onclose}>
  {#if shares.value?.tells_orders}<p class="notice unsure small">{t("ost-shares-orders")}</p>{/if}
  <Tabs label={t("share-forms")} {tabs} bind:value={tab}>
    <div class="stack sheet">
      {#if tab === "files"}
        {#each files as file (file.key)}
          <div class="row file">
            <div class="grow">
              <h3>{t(`share-file-${file.key}`)}</h3>
              <p class="muted">{t(`share-file-${file.key}-hint`)}</p>
            </div>
            <button
              type="button"
              class="btn"
              aria-label={t("share-save-named", { file: t(`share-file-${file.key}`) })}
              onclick={() => save(file.save)}
            >
              <Save />{t("save")}
            </button>
          </div>
        {/each}
      {:else}
        <p class="muted">{t(`share-${tab}-hint`)}</p>
        <textarea
          bind:this={box}
          class={{ code: tab === "code" || tab === "ka1" }}
          aria-label={t("share-to-copy")}
          readonly
          value={shown ?? ""}></textarea>
        {#if leftOut.length > 0}
          <p class="notice unsure">{t("share-left-out", { what: leftOut.join(t("share-and")) })}</p>
        {/if}
      {/if}
    </div>
  </Tabs>
  {#snippet buttons()}
    <p class="grow row good" role="status">
      {#if done?.tab === tab}
        <Check /><span class="clip">{done.message}</span>
        {#if done.saved && openSaved}
          <button type="button" class="link" onclick={() => openSaved?.().catch(refuse)}>{t("open")}</button>
        {/if}
      {/if}
    </p>
    <button type="button" class="btn" onclick={onclose}>{t("close")}</button>
    {#if tab !== "files"}
      <button type="button" class="btn primary" disabled={!shown} onclick={copy}>
        <Copy />{t("share-copy")}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sheet {
    min-height: min(400px, 100vh - 260px);
  }
  textarea {
    flex: 1;
    min-height: 120px;
    padding: 8px 12px;
    resize: none;
  }
  .code {
    font: 13px/1.5 monospace;
    word-break: break-all;
  }
  .file {
    gap: 20px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }
  .file:last-child {
    border: 0;
  }
  @media (max-width: 900px) {
    .sheet {
      min-height: min(360px, 100dvh - 280px);
    }
    .file {
      gap: 10px;
    }
  }
</style>
