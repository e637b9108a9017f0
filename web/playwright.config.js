import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/hosts.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: 2,
  reporter: "list",
  // Nothing waits for time to pass, so these only bound how long a failure takes on a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000, locale: "en-GB", reducedMotion: "reduce" },
  projects: [
    { name: "server", use: { carrier: "server" }, testIgnore: "site.spec.js" },
    { name: "site", use: { carrier: "site" }, testIgnore: "server.spec.js" },
  ],
});
