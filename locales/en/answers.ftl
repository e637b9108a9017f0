### What `solve`, `count` and `check` tell people.

clue-count =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
solution = Solution
only-solution = The only solution
a-solution = A solution
found-in = { $verdict }, found in { $time }.
guess-count = Guesses: { $count }.
one-solution = One solution
another-solution = Another
several = More than one solution.
differ = { $verdict } These two differ in { $cells }.
unsolvable = No solution.
clues-clash = { $verdict } Clues clash:
marks-fail = { $verdict } No way to fill the grid keeps to its pencil marks.
clues-fail = { $verdict } No two clues clash, but together they cannot be completed.
rules-fail = { $verdict } No given digit breaks a rule, but the rules cannot all be met.
timeout = Out of time; --timeout allows more.
stuck-searching = Out of room for boards; try another --method.

## Lists of solutions

numbered-solution = Solution { $number }
list-limit = Stopped at the limit of { $count }.
list-end =
    { $count ->
        [one] That is the only solution.
       *[other] Those are all { $count } solutions.
    }

## Traces

move-try = Try { $digit } in { $cell }
move-fill = Fill in { $digit } in { $cell }
move-undo = Take { $digit } back from { $cell }

## Statistics

stats = puzzles: { $puzzles }, time: { $time }, rate: { $rate } a second, guesses: { $guesses } ({ $mean } a puzzle), method: { $method }, code path: { $path }
stats-to-first = { $stats }, guesses to the first solution: { $guesses }

## Checks

conflict = Conflict:
incomplete =
    { $count ->
        [one] Incomplete: 1 cell is blank. No rule is broken.
       *[other] Incomplete: { $count } cells are blank. No rule is broken.
    }
marked = Blanks filled rightly: { $right } of { $blanks }.
first-wrong = The first wrong digit is in { $cell }.
repeated = { $digit } is repeated in { $house }: { $cells }
broken = { $rule } is broken: { $cells }
clue-changed = { $cells } holds { $digit }, but the clue there is { $clue }
clue-erased = { $cells } is blank, but the clue there is { $clue }
too-large = { $cells } holds { $digit }, which is too large
rule = the { $id } rule
house-of-grid = { $house } of grid { $grid }
house =
    { $kind ->
       *[row] row { $number }
        [column] column { $number }
        [box] box { $number }
        [region] region { $number }
        [window] window { $number }
        [disjoint-group] disjoint group { $number }
        [extra-region] extra region { $number }
        [diagonal]
            { $number ->
                [1] the falling diagonal
               *[other] the rising diagonal
            }
    }
