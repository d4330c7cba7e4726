<!-- @component The one paste box: the text on the left, and what Muster makes of it on the right. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import FileText from "@lucide/svelte/icons/file-text";
  import Folder from "@lucide/svelte/icons/folder-open";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { importCampaign } from "../campaign/importing";
  import { api, refusal, upload, type Upload } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { drafts } from "../lib/drafts.svelte";
  import FileButton from "../lib/FileButton.svelte";
  import IconButton from "../lib/IconButton.svelte";
  import { nav } from "../lib/nav.svelte";
  import { session } from "../lib/session.svelte";
  import { t } from "../lib/words";
  import ImportedList from "./ImportedList.svelte";
  import { inbox, listUpload, type Arrival } from "./inbox.svelte";
  import { fileKey, textKey, type KeptImport } from "./kept";
  import { readAll, type Answers, type Reading } from "./reading";

  let { arrival }: { arrival: Arrival } = $props();
  const start = untrack(() => arrival);
  const pasted = "text" in start ? start.text : "";
  const key = textKey(pasted);
  let file = $state.raw("file" in start ? start.file : undefined);
  const typed = $derived(drafts.get<KeptImport>(key) ?? { text: pasted, answers: {} });
  const text = $derived(typed.text);
  const answers = $derived(file ? (drafts.get<Answers>(fileKey(file.name)) ?? {}) : typed.answers);
  let readings = $state.raw<Reading[]>([]);
  const ready = $derived(readings.filter(({ preview }) => preview.state === "ready"));
  const questions = $derived(readings.flatMap((reading) => reading.questions));
  /** What the box holds, if that is no list. */
  const other = $derived.by(() => {
    const preview = readings[0]?.preview;
    const code = preview?.state === "refused" && preview.refusal.code;
    if (code === "list-is-campaign") return "campaign";
    return code === "list-is-pack" && session.isOwner ? "pack" : undefined;
  });
  let error = $state<string>();
  let busy = false;
  let typing = false;

  const source = async () => file ?? (await listUpload(text));
  const read = async () => (!file && text.trim() === "" ? [] : readAll(await source(), answers));

  $effect(() => {
    void [file, text, answers];
    let latest = true;
    const show = (next: Reading[]) => latest && (readings = next);
    // While he types, a half-written word is no question yet.
    const timer = setTimeout(() => void read().then(show), typing ? 250 : 0);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  });

  function type(next: string) {
    [typing, error] = [true, undefined];
    drafts.set(key, next === "" && pasted === "" ? undefined : { text: next, answers: typed.answers });
  }

  function open(next?: Upload) {
    [file, typing, error] = [next, false, undefined];
  }

  function answer(question: string, choice: string) {
    const given = { ...answers, [question]: choice };
    typing = false;
    if (file) drafts.set(fileKey(file.name), given);
    else drafts.set(key, { text, answers: given });
  }

  function close() {
    if (text === "") drafts.drop(key);
    inbox.next();
  }

  async function add() {
    if (other) return other === "pack" ? pack() : campaign();
    if (busy || ready.length === 0) return;
    busy = true;
    // The last letters typed may not be in the preview yet.
    let left = await read();
    const added: string[] = [];
    try {
      for (const reading of left.filter(({ preview }) => preview.state === "ready")) {
        added.push(await api.import_list(reading.source, reading.answers));
        left = left.filter((other) => other !== reading);
      }
    } catch (failure) {
      error = refusal(failure).message;
    }
    const last = added.at(-1);
    if (last !== undefined) {
      nav.go({ screen: "builder", id: last });
      drafts.drop(file ? fileKey(file.name) : key);
      if (left.length === 0) inbox.next();
      else inbox.replace({ text: left.map(({ code }) => code).join("\n\n") });
    }
    busy = false;
  }

  /** A file that reads without a question is one Enter away. */
  function focusWhenReady(button: HTMLButtonElement) {
    if (file && (other || ready.length > 0) && questions.length === 0) button.focus();
  }

  /** Closes the box, and gives the whole of what it held. */
  async function handOver(): Promise<Upload> {
    const whole = "file" in start && file === start.file && start.whole;
    const given = whole ? await upload(whole) : await source();
    if (!file) drafts.drop(key);
    inbox.next();
    return given;
  }

  const campaign = async () => importCampaign(await handOver());

  async function pack() {
    const file = await handOver();
    const game = /"game"\s*:\s*"([\w-]+)"/.exec(atob(file.base64.slice(0, 4000)))?.[1];
    inbox.pack = { file, game };
    nav.go({ screen: "catalog" });
  }

  function keydown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void add();
  }
</script>

<Dialog
  title={t(other ? `import-title-${other}` : "import-title")}
  width={file ? 620 : 940}
  {error}
  onclose={close}
  onsubmit={add}
>
  <div class={["panes", { single: file, short: file && other }]}>
    <div class="stack source">
      {#if file}
        <div class="panel row file">
          <FileText /><b class="grow clip">{file.name}</b>
          <IconButton icon={X} label={t("remove-named", { name: file.name })} onclick={() => open()} />
        </div>
      {:else}
        <label class="field grow">
          <span>{t("import-label")}</span>
          <textarea
            bind:value={() => text, type}
            onkeydown={keydown}
            placeholder={t("import-example")}
            spellcheck="false"></textarea>
        </label>
        <div class="row">
          <FileButton onfile={open}><Folder />{t("import-file")}</FileButton>
          <span class="grow muted small"><span class="wide-only">{t("import-file-hint")}</span></span>
          {#if text !== ""}
            <IconButton icon={Eraser} label={t("import-clear")} onclick={() => type("")} />
          {/if}
        </div>
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="stack result" aria-label={t("import-result")} aria-live="polite" tabindex="0">
      {#if questions.length > 0}<h3 class="rubric">{t("import-questions")}</h3>{/if}
      {#each questions as question (question.key)}
        <div class={["notice question", question.key in (readings[0]?.answers ?? {}) ? "good" : "unsure"]}>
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
      {#each readings as { preview }, at (at)}
        {#if preview.state === "ready"}
          <ImportedList list={preview.list} />
        {:else if other}
          <p class="notice">{t(`import-is-${other}`)}</p>
        {:else if preview.state === "refused"}
          {const message = $derived(preview.refusal.message)}
          <p class="notice bad">
            {readings.length > 1 ? t("import-code-refused", { number: at + 1, message }) : message}
          </p>
        {/if}
      {/each}
      {#if readings.length === 0 && !file}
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
      <button type="button" class="btn" onclick={close}>{t("cancel")}</button>
    {/if}
    <button class="btn primary" disabled={!other && ready.length === 0} {@attach focusWhenReady}>
      {#if other}{t(`import-${other}`)}
      {:else}{ready.length > 1 ? t("import-add-all", { count: ready.length }) : t("import-add")}{/if}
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
  .short {
    height: auto;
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
  @media (max-width: 900px) {
    .panes {
      grid-template: auto auto / minmax(0, 1fr);
      gap: 12px;
      height: auto;
    }
    textarea {
      flex: none;
      height: 150px;
    }
    .result {
      margin: 0;
      padding: 0;
    }
  }
</style>
