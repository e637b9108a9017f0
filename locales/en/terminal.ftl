### What `explain` and `hint` say around the steps, on a terminal.

puzzle = Puzzle { $number }
legend = In the pencil marks, * is a cell of the pattern, +5 is placed and -5 is removed.

steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }

solved-in = Solved in { $steps }. Level: { $level }.
stuck-after = Stuck after { $steps }. The puzzle's level is { $level }.
out-of-time-after = Out of time after { $steps }. The puzzle's level is { $level }.
out-of-time-ungraded = Out of time after { $steps }.
solved = Solved.
filled = That cell is filled already.
stuck = None of the chosen techniques has a step here.
no-steps = No steps: { $reason }
