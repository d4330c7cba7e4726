<script lang="ts">
  import { api, refusal } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { nav } from "../lib/nav.svelte";
  import { t } from "../lib/words";

  let { onclose }: { onclose: () => void } = $props();
  const names = $state(["", "", "", "", ""]);
  let players = $state(2);
  let fullCrew = $state(false);
  let error = $state<string>();

  async function start() {
    try {
      nav.go({ screen: "table", id: await api.table_start_race(names.slice(0, players), fullCrew) });
    } catch (failure) {
      error = refusal(failure).message;
    }
  }
</script>

<Dialog title={t("table-race")} {error} {onclose} onsubmit={start}>
  <fieldset class="field">
    <legend>{t("table-players")}</legend>
    <div class="chips">
      {#each [2, 3, 4, 5] as count (count)}
        <label class="chip large">
          <input type="radio" name="players" value={count} bind:group={players} />{count}
        </label>
      {/each}
    </div>
  </fieldset>
  {#each { length: players }, seat (seat)}
    <label class="field">
      <span>{t("table-player", { number: seat + 1 })}</span>
      <input maxlength="40" bind:value={names[seat]} />
    </label>
  {/each}
  <div>
    <label class="check"><input type="checkbox" bind:checked={fullCrew} />{t("table-full-crew")}</label>
    <p class="small muted">{t("table-full-crew-ruling")}</p>
  </div>
  {#snippet buttons()}<button class="btn large primary">{t("table-start")}</button>{/snippet}
</Dialog>
