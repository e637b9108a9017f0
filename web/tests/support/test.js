// Playwright's `test`, with a host for the game and a player at it.

import { test as base, expect } from "@playwright/test";
import { START, startFromDisk } from "./hosts.js";
import { Player } from "./player.js";

export { expect };

export const test = base.extend({
  carrier: ["server", { option: true, scope: "worker" }],

  host: [
    async ({ carrier }, use) => {
      // With FROM_DISK set, a change to the page needs no new build of the command.
      const host = await (process.env.FROM_DISK ? startFromDisk : START[carrier])();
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

  /** A host of the player's own, whose engine fails while its `failing` is set. */
  frail: async ({ player }, use) => {
    const host = await startFromDisk();
    player.url = host.url;
    await use(host);
    await host.stop();
  },

  /** What the browser answers when it is asked to keep the saved games. */
  persists: [true, { option: true }],

  /** Any uncaught error, breach of the content security policy or script dialog fails the test. */
  player: async ({ context, page, host, persists }, use) => {
    await context.addInitScript((answer) => {
      if (navigator.storage) navigator.storage.persist = async () => answer;
    }, persists);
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
