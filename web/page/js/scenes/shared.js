// Somebody else's position, to look at, where making it a move would undo or finish the player's game.

import { isSolved } from "../model/board.js";
import { captionOf, t } from "../text/index.js";
/** @import { App, Scene } from "../app.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Puzzle } from "../model/game.js" */

/** @param {App} app @param {Puzzle} puzzle @param {Board} board @returns {Scene} */
export function sharedScene(app, puzzle, board) {
  const back = () => app.go.play(puzzle);
  const solved = isSolved(board);
  return {
    frame: () => ({
      heading: { title: t(`level.${puzzle.level}`), subtitle: captionOf(puzzle) },
      picture: { board, clues: puzzle.clues },
      panel: {
        title: t("shared.title"),
        text: [t(solved ? "shared.solution" : "shared.solved-already")],
        close: back,
        actions: [
          ...(solved ? [] : [{ label: t("shared.play"), run: () => app.go.play(puzzle, board) }]),
          { label: t("shared.back"), primary: true, run: back },
        ],
      },
    }),
    command: (command) => command === "cancel" && back(),
    leave() {},
  };
}
