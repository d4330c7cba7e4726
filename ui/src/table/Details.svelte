<!-- @component The rest of a fighter's card: rolls, weapons and reminders. -->
<script lang="ts">
  import type { Face } from "../lib/api";
  import Linked from "../reference/Linked.svelte";
  import Details from "./Details.svelte";

  let { game, face }: { game: string; face: Face } = $props();
  const rolls = $derived(face.derived.filter(({ value }) => value !== null));
</script>

<div class="small details">
  {#if rolls.length}
    <p class="rolls">
      {#each rolls as { key, label, value } (key)}<span>{label} <b>{value}</b></span>{/each}
    </p>
  {/if}
  {#if face.weapons.rows.length}
    <table class="ledger">
      <thead>
        <tr>
          {#each face.weapons.columns as column, at (at)}<th>{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each face.weapons.rows as row, at (at)}
          <tr>
            {#each row as cell, column (column)}<td>{cell ?? "?"}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#each face.reminders as { name, text }, at (at)}<p class="name">
      <b>{name}.</b>
      <Linked {game} {text} />
    </p>{/each}
  {#if face.mount}
    <h4 class="rubric">{face.mount.name}</h4>
    <Details
      {game}
      face={{ ...face.mount, derived: [...face.mount.characteristics, ...face.mount.derived] }}
    />
  {/if}
</div>

<style>
  .details {
    display: grid;
    gap: 4px;
  }
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
</style>
