// The main paths in WebKit, by both carriers, and the random player.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MUST_MEET, runMonkey } from "../monkey/index.js";
import { START, startFromDisk } from "../support/hosts.js";
import { followHints } from "../support/player.js";
import { BLANKS, PUZZLE, SOLUTION, banked, solve } from "../support/puzzles.js";
import { eventually, startWebKit } from "./driver.js";

const webkit = await startWebKit();
const hosts = { server: await START.server(), site: await START.site() };
after(() => Promise.all([webkit, ...Object.values(hosts)].map((each) => each.stop())));
const { tab } = webkit;

const textOf = (selector) =>
  tab.evaluate((it) => document.querySelector(it)?.textContent ?? "", selector);
const shows = (selector, text) => eventually(async () => (await textOf(selector)).includes(text));
const line = () =>
  tab.evaluate(() =>
    [...document.querySelectorAll(".cell")]
      .map((it) => it.querySelector(".digit")?.textContent ?? ".")
      .join(""),
  );

/** Runs in the page. Gives the middle of the first match that is not covered. */
function find([selector, name]) {
  for (const element of document.querySelectorAll(selector)) {
    if (!(element.getAttribute("aria-label") ?? element.textContent).startsWith(name)) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
}
const click = async (selector, name = "") =>
  tab.click(await eventually(() => tab.evaluate(find, [selector, name])));
/** By the keyboard, as a script's clicks come quickly enough to be double ones. */
async function choose(...names) {
  for (const name of names) {
    const point = await eventually(() => tab.evaluate(find, ["button:enabled", name]));
    await tab.evaluate(
      (at) =>
        document
          .elementFromPoint(...at)
          .closest("button")
          .focus(),
      point,
    );
    await tab.type("\uE007");
  }
}

for (const [carrier, host] of Object.entries(hosts)) {
  async function open(puzzle) {
    await tab.goto(`${host.url}#p=${puzzle}`);
    await eventually(line);
  }

  test(`${carrier}: a game by mouse and keys survives a reload, and is solved`, async () => {
    await open(PUZZLE);
    await click('[data-cell="1"]');
    await click('[data-digit="8"]');
    await tab.reload();
    assert.equal(await eventually(line), `38${PUZZLE.slice(2)}`);
    await choose("Undo");
    assert.equal(await line(), PUZZLE);
    for (const cell of BLANKS) {
      await click(`[data-cell="${cell}"]`);
      await tab.type(SOLUTION[cell]);
    }
    await shows("dialog", "Your best time at this level");
  });

  test(`${carrier}: hints alone finish an expert puzzle, which has a walk-through`, async () => {
    const [puzzle] = banked("levels", "expert");
    await open(puzzle);
    await tab.evaluate(followHints);
    assert.equal(await line(), solve(puzzle));
    await choose("Close", "Menu", "Walk-through", "Next");
    await shows("header", "rating");
    await shows(".panel", "Step 2 of");
  });

  test(`${carrier}: a typo is mended, a pasted list is a collection, and practice opens`, async () => {
    await open(`33${banked("levels", "easy")[0].slice(2)}`);
    await shows(".panel", "No solution");
    await open("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....24....419..5....8..79");
    await choose("r7c8", "Play", "New game", "Paste or open");
    const list = banked("levels", "hard").slice(0, 2).join("\n");
    await tab.evaluate((text) => (document.querySelector("textarea").value = text), list);
    await choose("Open", "Puzzle 2");
    await shows("header", "Hard");
    await choose("Menu", "Practice", "X-wing", "Practise", "Show me");
    await shows(".panel", "Another");
  });
}

test("random actions lose no progress and meet no dead end", async (context) => {
  const host = await startFromDisk();
  context.after(host.stop);
  const counts = await runMonkey([tab, await webkit.newTab()], host, { seed: 2, actions: 1000 });
  assert.deepEqual(
    MUST_MEET.filter((kind) => !counts[kind]),
    [],
  );
});
