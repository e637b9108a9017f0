// Times the static site from a chosen picture to its reading on the screen:
// `node web/tools/photo-bench.js PICTURE...`, after scripts/test-web has built it.

import { chromium } from "@playwright/test";
import { launchOptions, startSite } from "../tests/support/hosts.js";
import { Player } from "../tests/support/player.js";

const ROUNDS = 5;

/** Runs in the page. */
function watch() {
  window.taken = new Promise((resolve) => {
    let start = 0;
    addEventListener("change", () => (start = performance.now()), true);
    new MutationObserver(() => {
      if (document.querySelector(".photo")) {
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const [site, browser] = await Promise.all([startSite(), chromium.launch(launchOptions)]);
for (const picture of process.argv.slice(2)) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    // A new visitor each time, so that loading the reader counts.
    const page = await browser.newPage({ locale: "en-GB" });
    const player = new Player(page, site.url);
    await player.open();
    await page.evaluate(watch);
    const chooser = page.waitForEvent("filechooser");
    await player.choose("New game", "From a photo");
    await (await chooser).setFiles(picture);
    await page.locator(".photo").waitFor();
    times.push(await page.evaluate(() => window.taken));
    await page.close();
  }
  const median = times.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  console.log(`${picture}: median ${median.toFixed(0)} ms of ${ROUNDS}`);
}
await Promise.all([browser.close(), site.stop()]);
