<!-- @component Asks for a price that the catalogue does not know. -->
<script lang="ts">
  import type { CampaignWarband, Edit } from "../../lib/api";
  import { t } from "../../lib/words";
  import Ask from "../Ask.svelte";
  import type { Counter } from "./counter.svelte";

  interface Props {
    counter: Counter;
    warband: CampaignWarband;
    name: string;
    edit: Edit;
    onclose: () => void;
  }
  let { counter, warband, name, edit, onclose }: Props = $props();
  let price = $state<number | null>(null);
</script>

<Ask title={name} confirm={t("season-confirm")} {onclose} run={() => counter.edit(warband.id, edit, price)}>
  <p>{t("season-unknown-price")}</p>
  <label class="field">
    <span>{t("season-price")}</span><input type="number" required min="0" bind:value={price} />
  </label>
</Ask>
