<script lang="ts">
  import Import from "@lucide/svelte/icons/file-input";
  import { api, type JoiningList, type WarbandSummary } from "../lib/api";
  import FileButton from "../lib/FileButton.svelte";
  import WarbandPicker from "../lib/WarbandPicker.svelte";
  import { t } from "../lib/words";
  import Ask from "./Ask.svelte";
  import type { Season } from "./season.svelte";
  import { session } from "../lib/session.svelte";

  let { season, onclose }: { season: Season; onclose: () => void } = $props();
  const view = $derived(season.view);
  let player = $state("");
  /** The player that the last pick filled in. A name that was typed stays. */
  let suggested = "";
  let list = $state.raw<JoiningList>();

  function pick(warband: WarbandSummary) {
    list = { library: warband.id };
    if (session.organises && player === suggested) player = suggested = warband.player ?? "";
  }

  async function join(chosen: JoiningList | undefined) {
    const done =
      chosen && (await season.record((force) => api.campaign_join(view.id, chosen, player, force)));
    if (done) season.tell(done);
    return done !== undefined;
  }
</script>

<Ask
  title={t("season-join")}
  confirm={t(view.contest.terms.tournament ? "contest-join-confirm" : "season-join-confirm")}
  width={560}
  disabled={!list}
  {onclose}
  run={() => join(list)}
>
  {#if session.organises}<label class="field">
      <span>{t("season-player")}</span><input maxlength="120" bind:value={player} />
    </label>{/if}
  <WarbandPicker
    game={view.season.game}
    picked={list && "library" in list ? [list.library] : []}
    onpick={pick}
  />
  <div class="row">
    <FileButton onfile={(file) => (list = { file })}><Import />{t("season-join-file")}</FileButton>
    {#if list && "file" in list}<b class="clip">{list.file.name}</b>{/if}
  </div>
  <p class="muted small">{season.joinHint}</p>
</Ask>
