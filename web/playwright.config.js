import { defineConfig } from "@playwright/test";
import { firefoxOptions, launchOptions } from "./tests/support/hosts.js";

// Every test runs once, in Chromium against `shudu play`. Those tagged @engine, which between them
// send every kind of request, run against the static site too, and those tagged @main in Firefox.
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
    { name: "site", use: { carrier: "site" }, grep: /@engine|site\.spec\.js/ },
    {
      name: "firefox",
      // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is held at 1.64,
      // since later ones send a command that Firefox ESR does not know.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions },
      grep: /@main/,
    },
  ],
});
