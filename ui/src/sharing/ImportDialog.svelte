<!-- @component The one paste box: the text on the left, and what Muster makes of it on the right. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import Folder from "@lucide/svelte/icons/folder-open";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { importCampaign } from "../campaign/importing";
  import { api, refusal, upload, type ImportPreview, type ImportQuestion, type Upload } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";
  import ImportedList from "./ImportedList.svelte";
  import { inbox, listUpload, type Arrival } from "./inbox.svelte";

  let { arrival }: { arrival: Arrival } = $props();
  const start = untrack(() => arrival);
  let text = $state("text" in start ? start.text : "");
  let file = $state.raw("file" in start ? start.file : undefined);
  let answers = $state.raw<Record<string, string>>({});
  /** Answered ones stay, so that an answer can be changed. */
  let questions = $state.raw<ImportQuestion[]>([]);
  let preview = $state.raw<ImportPreview>();
  let error = $state<string>();
  let busy = false;

  const source = async () => file ?? (await listUpload(text));

  $effect(() => {
    const [given, empty] = [answers, !file && text.trim() === ""];
    let latest = true;
    const read = async () => {
      const next = empty ? undefined : await api.preview_import(await source(), given).catch(refused);
      if (!latest) return;
      const open = next?.state === "asks" ? next.questions : [];
      const all = [
        ...questions.filter(({ key }) => key in given && !open.some((q) => q.key === key)),
        ...open,
      ];
      [preview, questions] = [next, all.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))];
    };
    // While he types, a half-written word is no question yet.
    const timer = setTimeout(() => void read(), file || Object.keys(given).length > 0 ? 0 : 250);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  });

  function refused(failure: unknown): ImportPreview {
    return { state: "refused", refusal: refusal(failure) };
  }

  function restart(next?: Upload) {
    [file, answers, error] = [next, {}, undefined];
  }

  function answer(key: string, choice: string) {
    // Every other answer hangs on the game.
    answers = { ...(key === "game" ? {} : answers), [key]: choice };
  }

  async function add() {
    if (busy || preview?.state !== "ready") return;
    busy = true;
    try {
      nav.go({ screen: "builder", id: await api.import_list(await source(), answers) });
      inbox.next();
    } catch (failure) {
      error = refusal(failure).message;
    }
    busy = false;
  }

  /** A file that reads without a question is one Enter away. */
  function focusWhenReady(button: HTMLButtonElement) {
    if (file && preview?.state === "ready" && questions.length === 0) button.focus();
  }

  async function campaign() {
    const whole = "file" in start && file === start.file && start.whole;
    const given = whole ? await upload(whole) : await source();
    inbox.next();
    await importCampaign(given);
  }

  function keydown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void add();
  }
</script>

<Dialog
  title={t("import-title")}
  width={file ? 620 : 940}
  {error}
  onclose={() => inbox.next()}
  onsubmit={add}
>
  <div class={["panes", { single: file }]}>
    <div class="stack source">
      {#if file}
        <div class="panel row file">
          <FileText /><b class="grow clip">{file.name}</b>
          <IconButton icon={X} label={t("remove-named", { name: file.name })} onclick={() => restart()} />
        </div>
      {:else}
        <label class="field grow">
          <span>{t("import-label")}</span>
          <textarea
            bind:value={text}
            oninput={() => restart()}
            onkeydown={keydown}
            placeholder={t("import-example")}
            spellcheck="false"></textarea>
        </label>
        <div class="row">
          <FileButton onfile={restart}><Folder />{t("import-file")}</FileButton>
          <span class="muted small">{t("import-file-hint")}</span>
        </div>
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="stack result" aria-label={t("import-result")} aria-live="polite" tabindex="0">
      {#if questions.length > 0}<h3 class="rubric">{t("import-questions")}</h3>{/if}
      {#each questions as question (question.key)}
        <div class={["notice question", question.key in answers ? "good" : "unsure"]}>
          {#if question.line !== null}
            <p class="small muted clip">
              {t("import-line", { line: question.line, text: question.text ?? "" })}
            </p>
          {/if}
          <p>{question.prompt}</p>
          <Chips
            bare
            label={question.prompt}
            options={question.choices.map(([id, label]) => ({ id, label }))}
            value={answers[question.key] ?? ""}
            onchange={(choice) => answer(question.key, choice)}
          />
        </div>
      {/each}
      {#if preview?.state === "ready"}
        <ImportedList list={preview.list} />
      {:else if preview?.state === "refused" && preview.refusal.code === "list-is-campaign"}
        <p class="notice">{t("import-is-campaign")}</p>
        <div>
          <button type="button" class="btn primary" onclick={campaign}>{t("import-campaign")}</button>
        </div>
      {:else if preview?.state === "refused"}
        <p class="notice bad">{preview.refusal.message}</p>
      {:else if !preview && !file}
        <h3 class="rubric">{t("import-takes")}</h3>
        <ul class="takes">
          <li>{t("import-takes-code")}</li>
          <li>{t("import-takes-text")}</li>
          <li>{t("import-takes-typed")}</li>
          <li>{t("import-takes-file")}</li>
        </ul>
        <p class="muted">{t("import-promise")}</p>
      {/if}
    </section>
  </div>
  {#snippet buttons()}
    {#if inbox.waiting.length > 1}
      <span class="grow muted">{t("import-waiting", { count: inbox.waiting.length - 1 })}</span>
      <button type="button" class="btn" onclick={() => (inbox.waiting = [])}>{t("cancel")}</button>
      <button type="button" class="btn" onclick={() => inbox.next()}>{t("import-skip")}</button>
    {:else}
      <button type="button" class="btn" onclick={() => inbox.next()}>{t("cancel")}</button>
    {/if}
    <button class="btn primary" disabled={preview?.state !== "ready"} {@attach focusWhenReady}>
      {t("import-add")}
    </button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 20px;
    height: min(480px, 100vh - 210px);
  }
  .single {
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto minmax(0, 1fr);
    gap: 14px;
  }
  textarea {
    flex: 1;
    resize: none;
  }
  .file {
    padding: 6px 6px 6px 12px;
    background: var(--field);
  }
  .result {
    margin-right: -14px;
    padding-right: 14px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .result > :global(*) {
    flex: none;
  }
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .takes {
    display: grid;
    gap: 8px;
    padding-left: 18px;
  }
</style>
