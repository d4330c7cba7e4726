<!-- @component The packs and options that a game's format may set. -->
<script lang="ts">
  import type { Format, GameView, OptionValue } from "../lib/api";
  import { t } from "../lib/words";

  let { game, format = $bindable() }: { game: GameView; format: Format } = $props();

  function setOption(key: string, value: OptionValue | undefined) {
    const others = Object.entries(format.options ?? {}).filter(([own]) => own !== key);
    format = {
      ...format,
      options: Object.fromEntries(value === undefined ? others : [...others, [key, value]]),
    };
  }

  function setPack(id: string, on: boolean) {
    const others = (format.packs ?? []).filter((own) => own !== id);
    format = { ...format, packs: on ? [...others, id] : others };
  }
</script>

{#if game.options.length + game.packs.length}
  <fieldset class="field">
    <legend>{t("builder-options")}</legend>
    {#each game.packs as pack (pack.id)}
      <label class="check">
        <input
          type="checkbox"
          checked={format.packs?.includes(pack.id)}
          onchange={(event) => setPack(pack.id, event.currentTarget.checked)}
        />{pack.label}
      </label>
    {/each}
    {#each game.options as { key, label, input } (key)}
      <label class="check">
        {#if input.type === "number"}
          <input
            type="number"
            min={input.min}
            max={input.max}
            placeholder="—"
            value={format.options?.[key]}
            oninput={({ currentTarget: box }) => setOption(key, box.value ? box.valueAsNumber : undefined)}
          />
        {:else}
          <input
            type="checkbox"
            checked={format.options?.[key] === true}
            onchange={(event) => setOption(key, event.currentTarget.checked || undefined)}
          />
        {/if}
        {label}
      </label>
    {/each}
  </fieldset>
{/if}
