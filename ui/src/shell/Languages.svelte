<script lang="ts">
  import type { Lang } from "../lib/api";
  import Chips from "../lib/Chips.svelte";
  import { session } from "../lib/session.svelte";
  import { attempt } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  const options: { id: Lang; label: string }[] = [
    { id: "fr", label: "Français" },
    { id: "en", label: "English" },
  ];
</script>

<Chips
  label={t("more-language")}
  {options}
  value={session.lang}
  onchange={(lang) => attempt(session.setLang(lang))}
/>
