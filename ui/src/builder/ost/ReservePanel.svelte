<!-- @component A tournament's reserve, with its own gauge. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { api, type ReserveView } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { nav } from "../../lib/nav.svelte";
  import { attempt } from "../../lib/toasts.svelte";
  import { t } from "../../lib/words";
  import type { Editor } from "../editor.svelte";
  import Meter from "./Meter.svelte";

  let { editor, reserve }: { editor: Editor; reserve: ReserveView } = $props();
  const { name, total, exact, most, lines, orders } = $derived(reserve);

  function fill() {
    editor.aim("reserve");
    editor.pane = "recruit";
  }

  async function draw() {
    const id = await attempt(api.draw_from_warband(editor.view.id));
    if (id) nav.go({ screen: "builder", id });
  }
</script>

<div class="reserve" role="group" aria-label={name}>
  <div class={["row top", { aimed: editor.joins === "reserve" }]}>
    <h3 class="serif grow">{name}</h3>
    <Meter {total} {exact} most={most ?? 0} />
    <IconButton small icon={Plus} label={t("reserve-add", { name })} onclick={fill} />
  </div>
  <ul class="plain">
    {#each lines as { label, cost, undo }, at (at)}
      <li class="row">
        <span class="grow clip">{label}</span>
        <b>{cost ?? "?"}</b>
        <IconButton
          small
          icon={X}
          label={t("remove-named", { name: label })}
          onclick={() => editor.edit(undo)}
        />
      </li>
    {/each}
  </ul>
  {#if orders}<p class="small muted">{t("reserve-orders", { sum: orders })}</p>{/if}
  {#if lines.length || orders}<button class="btn small" onclick={draw}>{t("round-draw")}</button>
  {:else}<p class="small muted">{t("reserve-hint")}</p>{/if}
</div>

<style>
  .top {
    gap: 4px;
    margin: 6px 0 4px;
    border-bottom: 2px solid var(--line);
  }
  .aimed {
    border-color: var(--accent);
  }
  h3 {
    font-size: 17px;
  }
  h3,
  li,
  p {
    padding-left: 5px;
  }
  .btn {
    margin-top: 4px;
  }
</style>
