<!-- @component Says what will take the library's place and what becomes of it, then does it. -->
<script lang="ts">
  import { refusal, type LibraryContents, type Replaced } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { announce } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { holding } from "./words";

  interface Props {
    title: string;
    action: string;
    /** Null if the database cannot be read. */
    now: LibraryContents | null;
    after: LibraryContents;
    run: () => Promise<Replaced>;
    ondone: () => unknown;
    onclose: () => void;
  }
  let { title, action, now, after, run, ondone, onclose }: Props = $props();

  let working = $state(false);
  let error = $state<string>();

  async function replace() {
    working = true;
    try {
      const { contents, set_aside: path } = await run();
      const done = t("backups-replaced", { holding: holding(contents) });
      announce(path ? `${done} ${t("backups-set-aside", { path })}` : done);
      ondone();
      onclose();
    } catch (failure) {
      error = refusal(failure).message;
    }
    working = false;
  }
</script>

<Dialog {title} {error} {onclose} width={660} onsubmit={replace}>
  <dl>
    <dt class="muted">{t("backups-now")}</dt>
    <dd>{now ? holding(now) : t("backups-unreadable")}</dd>
    <dt class="muted">{t("backups-after")}</dt>
    <dd><b>{holding(after)}</b></dd>
  </dl>
  <p>{t(now ? "backups-replace-safe" : "backups-replace-aside")}</p>
  {#snippet buttons()}
    <button type="button" class="btn" onclick={onclose}>{t("cancel")}</button>
    <button class="btn primary" disabled={working}>{working ? t("backups-working") : action}</button>
  {/snippet}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 16px;
  }
</style>
