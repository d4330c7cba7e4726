import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    // The oldest webviews in use: WebKitGTK on Debian 12 and Safari 16.4 on macOS.
    target: ["es2022", "safari16.4"],
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  server: { fs: { allow: [".", "../locales", "../assets"] } },
});
