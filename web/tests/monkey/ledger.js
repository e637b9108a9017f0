// Runs in the page. It reads what is stored by itself, with none of the page's code.

export function installLedger() {
  const records = () =>
    Object.fromEntries(
      Object.entries(localStorage).filter(([key]) => /^shudu\/(?!clock|settings)/.test(key)),
    );

  /** A board is the text of its differences from the clues. */
  function readGame(text) {
    const { clues, solution, moves, at, bookmarks, source } = JSON.parse(text);
    const start = [...clues].map((clue) => Number(clue) || 0);
    const patched = (board, changes) => {
      const next = [...board];
      for (let index = 0; index < changes.length; index += 2)
        next[changes[index]] = changes[index + 1];
      return next;
    };
    const boards = [start];
    for (const move of moves) boards.push(patched(boards.at(-1), move));
    // What is written in a cell: its digit if it has one, and else its two kinds of note.
    const name = (board) => board.map((code) => code % 10 || code % (10 * 512 * 512)).join();
    return {
      all: boards.map(name),
      now: name(boards[at]),
      bookmarks: bookmarks.map((changes) => name(patched(start, changes))),
      solved: boards[at].every((code, cell) => code % 10 === Number(solution[cell])),
      isSpare: source !== "daily" && moves.length === 0,
    };
  }

  function gameLoss(oldText, newText, isMove) {
    const [old, game] = [oldText, newText].map(readGame);
    if (isMove) return !old.solved && !game.solved && !game.all.includes(old.now) && "its position";
    if (old.solved && !game.solved) return "being solved";
    if (!old.all.every((board) => game.all.includes(board))) return "history";
    return !old.bookmarks.every((board) => game.bookmarks.includes(board)) && "a bookmark";
  }

  function draftLoss(oldText, newText) {
    const [old, draft] = [oldText, newText].map((text) => JSON.parse(text));
    return !draft.lines.includes(old.lines[old.at]) && "its clues";
  }

  /**
   * What has been lost since `before`, if anything. `isMove` is for what the player does by hand,
   * which may give up the moves that were undone. `removes` are the kinds of record that may go.
   */
  function loss(before, { isMove = false, mayCount = isMove, removes = [] } = {}) {
    const after = records();
    for (const [key, text] of Object.entries(before)) {
      const kind = key.split("/")[1];
      if (after[key] === text) continue;
      if (!(key in after)) {
        if (removes.includes(kind) || (kind === "game" && readGame(text).isSpare)) continue;
        return `${key} has gone`;
      }
      const lost = { game: gameLoss, draft: draftLoss }[kind]?.(text, after[key], isMove);
      if (lost) return `${key} has lost ${lost}`;
    }
    const added = Object.keys(after).filter((key) => !(key in before));
    const wrong = added.find(
      (key) => key.includes("damaged/") || (!mayCount && key.includes("result/")),
    );
    return wrong ? `${wrong} has appeared` : null;
  }

  window.ledger = { records, loss };
}
