<!-- @component Turns the server on, and shows phones the way in. -->
<script lang="ts">
  import Power from "@lucide/svelte/icons/power";
  import { t } from "../lib/words";
  import Qr from "./Qr.svelte";

  interface Props {
    /** Null while the server is off. */
    addresses: string[] | null;
    address: string | undefined;
    onturn: (on: boolean) => unknown;
  }
  let { addresses, address = $bindable(), onturn }: Props = $props();
</script>

<section class="panel stack">
  <h2 class="rubric">{t("club-phones")}</h2>
  {#if addresses && address}
    <div class="way">
      <Qr link={address} />
      <p class="serif address">{address}</p>
      <p class="muted">{t("club-scan")}</p>
    </div>
    {#if addresses.length > 1}
      <label class="field">
        <span>{t("club-other-address")}</span><select bind:value={address}>
          {#each addresses as own (own)}<option>{own}</option>{/each}
        </select>
      </label>
    {/if}
    <details class="small">
      <summary><b>{t("club-trouble")}</b></summary>
      <ol>
        {#each ["wifi", "firewall", "isolation", "sleep"] as step (step)}<li>
            {t(`club-trouble-${step}`)}
          </li>{/each}
      </ol>
    </details>
    <button class="btn" onclick={() => onturn(false)}><Power />{t("club-turn-off")}</button>
  {:else}
    <p>{t("club-off")}</p>
    <button class="btn primary" onclick={() => onturn(true)}><Power />{t("club-turn-on")}</button>
  {/if}
  <p class="muted small">{t("club-plain-http")}</p>
</section>

<style>
  .way {
    display: grid;
    justify-items: center;
    gap: 6px;
    text-align: center;
  }
  .address {
    font-size: 20px;
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
  ol {
    display: grid;
    gap: 4px;
    margin-top: 6px;
    padding-left: 18px;
  }
</style>
