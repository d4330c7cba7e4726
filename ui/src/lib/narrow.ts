import { MediaQuery } from "svelte/reactivity";

/** A phone's screen, which shows one pane at a time. The style sheets switch at the same width. */
export const narrow = new MediaQuery("max-width: 900px");
