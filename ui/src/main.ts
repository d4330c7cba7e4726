import { mount } from "svelte";
import { ignoreRepeatedClicks } from "./lib/once";
import { hideBrowser } from "./platform/webview";
import { isWindow } from "./platform/window";
import App from "./shell/App.svelte";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/phone.css";

// Asked for now, the fonts arrive with the data, and the first screen is laid out once.
for (const font of document.fonts) void font.load();

ignoreRepeatedClicks();
if (isWindow) hideBrowser();
mount(App, { target: document.body });
