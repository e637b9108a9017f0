import { PUZZLE, SOLUTION, shudu } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

test("each method is played to the solution, with the command's count of guesses @main @engine", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Menu", "Watch the computer solve");
  await player.panel.getByRole("slider").press("End");
  for (const [name, method] of [
    ["Backtrack", "backtrack"],
    ["Depth first", "candidates"],
    ["Breadth first", "breadth-first"],
  ]) {
    const moves = shudu(["solve", "--trace", "--method", method], PUZZLE).split("\n");
    const untilSolved = moves.slice(
      0,
      moves.findIndex((move) => move.includes("solved")),
    );
    const guesses = untilSolved.filter((move) => move.includes("try")).length;
    await player.choose(new RegExp(`^${name}\\s*${guesses}$`), "Play");
    await expect(page.locator("header")).toContainText("Solved");
    await expect(player.panel).toContainText(`Guesses: ${guesses}`);
    expect(await player.line()).toBe(SOLUTION);
  }
  await player.choose(/^Logic/, "Play");
  await expect(page.locator("header")).toContainText("Solved");
  await player.choose("Close");
  expect(await player.line()).toBe(PUZZLE);
});

test("a search goes a step at a time, pauses, and keeps its place over a reload", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Menu", "Watch the computer solve", "Step", "Step", "Step", "Step");
  await player.sees(1, "7, colour 1");
  await player.press("ArrowLeft");
  await player.sees(2, "blank");
  await player.choose("Play");
  await expect(page.locator("header .soft")).not.toContainText(/Moves: 3$/);
  await player.choose("Pause");
  const line = await player.line();
  await player.reload();
  await expect.poll(() => player.line()).toBe(line);
});
