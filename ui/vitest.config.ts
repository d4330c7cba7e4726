import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

const realWindow = {
  // Each file opens a real window, which is enough for two cores.
  fileParallelism: false,
  testTimeout: 10 * MINUTE,
  hookTimeout: 3 * MINUTE,
  expect: { poll: { timeout: Number(process.env.MUSTER_TEST_PATIENCE ?? 60) * 1000, interval: 100 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        extends: "./vite.config.ts",
        test: { name: "unit", include: ["src/**/*.test.ts"] },
      },
      { test: { name: "window", include: ["e2e/**/*.test.ts"], ...realWindow } },
      { test: { name: "bench", include: ["e2e/**/*.bench.ts"], ...realWindow } },
    ],
  },
});
