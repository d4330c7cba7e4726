<!-- @component The field for the answer to any of a game's questions. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { JsonValue, Labelled, PromptView, QuestionView } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import Advances from "./Advances.svelte";
  import Answer from "./Answer.svelte";
  import type { Advance, Change } from "./answers";

  interface Props {
    question: QuestionView;
    value: JsonValue | undefined;
    onchange: (value: JsonValue) => void;
    /** Whose answer it is, where no label around the field says what it is. */
    name?: string;
    /** In place of the question's own number of dice. */
    dice?: number;
    enemies?: Labelled[];
    prompts?: PromptView[];
    required?: boolean;
  }

  let {
    question,
    value,
    onchange,
    name,
    dice,
    enemies = [],
    prompts = [],
    required = false,
  }: Props = $props();

  const { asks, times, label } = $derived(question);
  const of = (what: string) => (name === undefined ? undefined : t("season-of", { what, name }));
  const list = $derived(Array.isArray(value) ? value : []);
  const choices = $derived(asks.type === "enemy" ? enemies : question.choices);
  const number = $derived(typeof value === "number" ? value : null);
  const once = $derived({ ...question, times: "once" as const });

  function add(select: HTMLSelectElement) {
    if (select.value) onchange([...list, select.value]);
    select.value = "";
  }
</script>

{#if asks.type === "advance"}
  <Advances {label} name={name ?? ""} advances={list as Advance[]} {prompts} {onchange} />
{:else if times === "maybe"}
  <label class="check">
    <input type="checkbox" bind:checked={() => value != null, (on) => onchange(on ? "roll" : null)} />{label}
  </label>
  {#if value != null}
    <Answer
      question={{ ...once, label: question.sum ?? label }}
      {value}
      {name}
      {dice}
      onchange={(sum) => onchange(sum ?? "roll")}
    />
  {/if}
{:else if times === "many" && (asks.type === "card" || asks.type === "enemy" || asks.type === "word")}
  <div class="row wrap">
    <select class="adder" aria-label={of(label)} onchange={(event) => add(event.currentTarget)}>
      <option value="">{label}…</option>
      {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
    </select>
    {#each list as id, at (at)}
      {const picked = $derived(choices.find((choice) => choice.id === id)?.label ?? (id as string))}
      <button
        type="button"
        class="chip small"
        aria-label={t("remove-named", { name: picked })}
        onclick={() => onchange(list.toSpliced(at, 1))}
      >
        {picked}<X />
      </button>
    {/each}
  </div>
{:else if times === "many" && asks.type === "change"}
  <div>
    <button type="button" class="btn small" onclick={() => onchange([...list, { change: 1, reason: "" }])}>
      <Plus />{label}
    </button>
  </div>
  {#each list as own, at (at)}
    <div class="row">
      <Answer question={once} value={own} {name} onchange={(next) => onchange(list.with(at, next))} />
      <IconButton small icon={X} label={t("delete")} onclick={() => onchange(list.toSpliced(at, 1))} />
    </div>
  {/each}
{:else if times === "many"}
  {const blank = $derived(asks.type === "roll" ? "roll" : null)}
  {#each list as own, at (at)}
    <Answer
      question={once}
      value={own}
      {name}
      {dice}
      onchange={(next) => onchange(list.with(at, next ?? blank))}
    />
  {/each}
  <IconButton
    small
    icon={Plus}
    label={of(question.add ?? t("add")) ?? t("add")}
    onclick={() => onchange([...list, blank])}
  />
  {#if list.length}
    <IconButton
      small
      icon={X}
      label={of(question.remove ?? t("delete")) ?? t("delete")}
      onclick={() => onchange(list.slice(0, -1))}
    />
  {/if}
{:else if asks.type === "roll"}
  {const count = $derived(dice ?? asks.dice)}
  <input
    class={{ short: count * asks.sides < 20 }}
    type="number"
    min={count}
    max={count * asks.sides}
    placeholder="{count > 1 ? count : ''}D{asks.sides}"
    aria-label={of(label)}
    bind:value={() => number, onchange}
  />
{:else if asks.type === "number" || asks.type === "sum"}
  {const { min, max } = $derived(asks.type === "number" ? asks : { min: 0, max: undefined })}
  <input
    class={{ short: (max ?? Infinity) < 100 }}
    type="number"
    {min}
    {max}
    {required}
    aria-label={of(label)}
    bind:value={() => number, onchange}
  />
{:else if asks.type === "change"}
  {const own = $derived((value ?? { change: null, reason: "" }) as Change)}
  <input
    type="number"
    min={-asks.most}
    max={asks.most}
    aria-label={of(label)}
    bind:value={() => own.change, (change) => onchange({ ...own, change })}
  />
  <input
    class="grow"
    maxlength="200"
    placeholder={t("season-reason")}
    aria-label={of(t("season-reason"))}
    bind:value={() => own.reason, (reason) => onchange({ ...own, reason })}
  />
{:else if asks.type === "flag"}
  <label class="check small">
    <input type="checkbox" bind:checked={() => value === true, onchange} />{label}
  </label>
{:else if asks.type === "text"}
  <input
    maxlength="200"
    {required}
    aria-label={of(label)}
    bind:value={() => (typeof value === "string" ? value : ""), onchange}
  />
{:else}
  <select class="grow" {required} aria-label={of(label)} bind:value={() => value ?? null, onchange}>
    <option value={null}>—</option>
    {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
  </select>
{/if}

<style>
  .adder {
    width: 210px;
    max-width: 100%;
  }
</style>
