<!-- @component Lists with their player, club, total and verdict, and a reply to copy for each. -->
<script lang="ts" generics="Row extends EntryRow">
  import Reply from "@lucide/svelte/icons/reply";
  import type { Snippet } from "svelte";
  import type { EntryRow } from "../../lib/api";
  import { copy } from "../../lib/copying";
  import IconButton from "../../lib/IconButton.svelte";
  import VerdictBadge from "../../lib/VerdictBadge.svelte";
  import { t } from "../../lib/words";

  interface Props {
    label: string;
    rows: Row[];
    onname: (row: Row, field: "player" | "club", text: string) => unknown;
    /** What starts a row, and what ends it. */
    before?: Snippet<[Row, string]>;
    after?: Snippet<[Row, string]>;
  }
  let { label, rows, onname, before, after }: Props = $props();
</script>

<table class="ledger" aria-label={label}>
  <thead>
    <tr>
      <th>{t("contest-list")}</th>
      <th>{t("season-player")}</th>
      <th>{t("contest-club")}</th>
      <th class="number">{t("contest-total")}</th>
      <th>{t("contest-verdict")}</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each rows as row, at (row.entered?.[0] ?? at)}
      {const name = $derived(row.name || row.source)}
      <tr>
        <th scope="row">
          <div class="row">{@render before?.(row, name)}<span class="serif">{name}</span></div>
        </th>
        {#each ["player", "club"] as const as field (field)}
          {const what = $derived(t(field === "club" ? "contest-club" : "season-player"))}
          <td class="name">
            <input
              maxlength="120"
              aria-label={t("season-of", { what, name })}
              placeholder={what}
              value={row[field]}
              onchange={({ currentTarget }) => onname(row, field, currentTarget.value)}
            />
          </td>
        {/each}
        <td class="number">
          {#if row.total !== null}<b>{row.total}{row.exact ? "" : "+"}</b>{row.budget === null
              ? ""
              : `\u00a0/\u00a0${row.budget}`}{/if}
        </td>
        <td class="verdict">
          {#if row.verdict}<VerdictBadge verdict={row.verdict} />{:else}<b class="bad">
              {t("contest-unread")}
            </b>{/if}
          {#if row.superseded}<span class="tag">{t("contest-superseded")}</span>{:else if row.known}<span
              class="tag"
            >
              {t("contest-known")}
            </span>{/if}
          {#each row.reasons as reason, at (at)}<p class="small">{reason}</p>{/each}
          {#each row.notices as notice, at (at)}<p class="small muted">{notice}</p>{/each}
        </td>
        <td class="tools">
          <IconButton
            icon={Reply}
            label={t("contest-copy-reply", { name })}
            onclick={() => copy(row.reply)}
          />
          {@render after?.(row, name)}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody :is(th, td) {
    overflow-wrap: anywhere;
  }
  tbody th {
    width: 22%;
  }
  .name {
    width: 15%;
  }
  input {
    width: 100%;
  }
  .number,
  .tools {
    width: 1%;
    white-space: nowrap;
  }
  @media (max-width: 900px) {
    table,
    tbody {
      display: block;
    }
    thead {
      display: none;
    }
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
      padding-block: 6px;
      border-bottom: 1px solid var(--line);
    }
    table.ledger tbody :is(th, td) {
      width: auto;
      padding: 3px;
      border: 0;
    }
    th,
    .verdict {
      grid-column: 1 / -1;
    }
    table.ledger .number {
      align-self: center;
      text-align: left;
    }
    .verdict {
      order: 1;
    }
    table.ledger .tools {
      text-align: right;
    }
  }
</style>
