import { MUST_MEET, runMonkey } from "../monkey/index.js";
import { expect, test } from "../support/test.js";

const viewport = { width: 390, height: 720 };
test.use({ viewport });

// SEED and ACTIONS give other and longer runs.
const [seed, actions] = [Number(process.env.SEED ?? 1), Number(process.env.ACTIONS ?? 2000)];

test("thousands of random actions lose no progress and meet no dead end", async ({
  page,
  context,
  frail,
}) => {
  test.setTimeout(actions * 500);
  const counts = await runMonkey([page, await context.newPage()], frail, { seed, actions });
  expect(
    MUST_MEET.filter((kind) => !counts[kind]),
    JSON.stringify(counts),
  ).toEqual([]);
});
