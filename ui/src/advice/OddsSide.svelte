<!-- @component One of the two fighters: who he is, his figures, and his circumstances. -->
<script lang="ts">
  import type { OddsRole } from "../lib/api";
  import { t } from "../lib/words";
  import type { Duel } from "./duel.svelte";
  import OddsField from "./OddsField.svelte";

  let { duel, role }: { duel: Duel; role: OddsRole } = $props();
  const id = $props.id();
  const corner = $derived(duel.corners[role]);
  const source = $derived(corner.source.value);
  const warbands = $derived.by(() => {
    const listed = duel.library.value?.warbands ?? [];
    const unlisted = source?.warband && listed.every((own) => own.id !== source.warband);
    return [...(unlisted && source.warband ? [{ id: source.warband, name: source.name }] : []), ...listed];
  });
  const values = $derived(duel.view?.values.filter((value) => value.of === role) ?? []);
  const parts = $derived([
    { title: t("chances-figures"), values: values.filter((value) => value.figure) },
    { title: t("chances-circumstances"), values: values.filter((value) => !value.figure) },
  ]);
</script>

<section class={["panel stack", role]} aria-labelledby={id}>
  <h2 {id}>{t(`chances-${role}`)}</h2>
  <div class="stack picks">
    <select
      aria-label={t(`chances-${role}-from`)}
      value={corner.warband ?? ""}
      onchange={(event) => duel.pick(role, event.currentTarget.value || null, undefined)}
    >
      <option value="">{t("nav-catalog")}</option>
      {#each warbands as warband (warband.id)}<option value={warband.id}>{warband.name}</option>{/each}
    </select>
    <select
      class="who"
      aria-label={t(`chances-${role}-who`)}
      value={corner.fighter}
      onchange={(event) => duel.pick(role, corner.warband, event.currentTarget.value)}
    >
      {#each source?.groups ?? [] as group, at (at)}
        <optgroup label={group.label}>
          {#each group.fighters as fighter (fighter.id)}<option value={fighter.id}>
              {fighter.label}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </div>
  {#each parts.filter((part) => part.values.length > 0) as part (part.title)}
    <div class="stack fields">
      <h3 class="rubric">{part.title}</h3>
      {#each part.values as value (value.key)}
        <OddsField {value} typed={duel.given[value.key]} onenter={(text) => duel.enter(value, text)} />
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    gap: 10px;
    padding: 12px;
  }
  .picks {
    gap: 6px;
  }
  .who {
    font-weight: 600;
  }
  .fields {
    gap: 4px;
  }
</style>
