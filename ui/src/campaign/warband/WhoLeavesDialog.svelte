<!-- @component Asks which of several alike fighters is to be dismissed. -->
<script lang="ts">
  import type { MemberView } from "../../lib/api";
  import Dialog from "../../lib/Dialog.svelte";
  import { t } from "../../lib/words";
  import type { Counter } from "./counter.svelte";

  interface Props {
    counter: Counter;
    warband: string;
    name: string;
    among: MemberView[];
    onclose: () => void;
  }
  let { counter, warband, name, among, onclose }: Props = $props();
  let chosen = $state<string>();
  const member = $derived(among.find(({ fighter }) => fighter.id === chosen));
</script>

<Dialog
  title={t("season-dismiss-which", { name })}
  {onclose}
  onsubmit={() => member && counter.dismiss(warband, member)}
>
  <fieldset class="field">
    <legend class="sr-only">{t("season-fighters")}</legend>
    {#each among as { fighter, games, felled, xp } (fighter.id)}
      <label class="check">
        <input type="radio" name="who" value={fighter.id} bind:group={chosen} />
        <b>{fighter.name}</b>
        <span class="muted small">
          {t("season-career", { games, felled })}{xp ? ` · ${xp} ${t("season-xp")}` : ""}
        </span>
      </label>
    {/each}
  </fieldset>
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary" disabled={!member}>{t("season-continue")}</button>
  {/snippet}
</Dialog>
