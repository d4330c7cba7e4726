<!-- @component What a game rarely brings a fighter: changes of reputation, and objects. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { CampaignChoice, FormWarband } from "../../lib/api";
  import IconButton from "../../lib/IconButton.svelte";
  import { t } from "../../lib/words";
  import type { Line } from "./sheet";

  interface Props {
    name: string;
    line: Line;
    enemies: FormWarband[];
    objects: CampaignChoice[];
  }
  let { name, line: given, enemies, objects }: Props = $props();
  const line = $derived(given);
  const foes = $derived(
    enemies.flatMap((enemy) =>
      enemy.fighters.map((foe) => ({ id: `${enemy.id}/${foe.id}`, label: foe.name })),
    ),
  );
  const of = (what: string) => t("season-of", { what: t(what), name });

  function add(list: string[], select: HTMLSelectElement) {
    if (select.value) list.push(select.value);
    select.value = "";
  }
</script>

{#snippet picker(what: string, list: string[], options: { id: string; label: string }[])}
  <div class="row wrap">
    <select aria-label={of(what)} onchange={(event) => add(list, event.currentTarget)}>
      <option value="">{t(what)}…</option>
      {#each options as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
    {#each list as id, at (at)}
      {const label = $derived(options.find((option) => option.id === id)?.label ?? id)}
      <button
        class="chip small"
        aria-label={t("remove-named", { name: label })}
        onclick={() => list.splice(at, 1)}
      >
        {label}<X />
      </button>
    {/each}
  </div>
{/snippet}

<div class="stack">
  <div class="row wrap">
    <button class="btn small" onclick={() => line.reputation.push({ change: 1, reason: "" })}>
      <Plus />{t("season-reputation")}
    </button>
    <label class="check small">
      <input type="checkbox" bind:checked={line.mutilated} />{t("season-mutilated")}
    </label>
  </div>
  {#each line.reputation as renown, at (at)}
    <div class="row">
      <input type="number" min="-4" max="4" aria-label={of("season-reputation")} bind:value={renown.change} />
      <input
        class="grow"
        maxlength="200"
        placeholder={t("season-reason")}
        aria-label={of("season-reason")}
        bind:value={renown.reason}
      />
      <IconButton small icon={X} label={t("delete")} onclick={() => line.reputation.splice(at, 1)} />
    </div>
  {/each}
  {@render picker("season-refused", line.refused, foes)}
  {@render picker("season-found", line.found, objects)}
</div>

<style>
  .stack {
    gap: 4px;
  }
  select {
    width: 210px;
  }
</style>
