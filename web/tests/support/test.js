// Playwright's `test`, with a host for the game and a player at it.

import { test as base, expect } from "@playwright/test";
import { START } from "./hosts.js";
import { Player } from "./player.js";

export { expect };

export const test = base.extend({
  carrier: ["server", { option: true, scope: "worker" }],

  host: [
    async ({ carrier }, use) => {
      const host = await START[carrier]();
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],

  /** Starts further hosts, which end with the test. */
  start: async ({ carrier }, use) => {
    const hosts = [];
    await use(async (options) => hosts[hosts.push(await START[carrier](options)) - 1]);
    for (const host of hosts) await host.stop();
  },

  /** Any uncaught error, breach of the content security policy or script dialog fails the test. */
  player: async ({ context, page, host }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("dialog", (dialog) => {
      if (dialog.type() !== "beforeunload") faults.push(dialog.message());
      return dialog.accept();
    });
    await use(new Player(page, host.url));
    expect(faults).toEqual([]);
  },
});
