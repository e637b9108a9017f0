### Words that all steps share. A message may be wrapped; it is shown on one line.

row = row { $number }
column = column { $number }
box = box { $number }

# In words, so that it is not taken for a digit of the puzzle.
size =
    { $size ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $size }
    }

## Lists. The value joins the last item to the rest; .early joins the items before it.

list-and = { $head } and { $tail }
    .early = { $head }, { $tail }
list-or = { $head } or { $tail }
    .early = { $head }, { $tail }
list-clauses = { $head }; { $tail }

## A step, and the conclusions that its reason receives as $result.

step = { $name }: { $reason }
place = put { $digits } in { $cells }
remove = remove { $digits } from { $cells }

## Levels

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme

## Positions that cannot be explained

no-solution = the puzzle has no solution
multiple-solutions = the puzzle has more than one solution
stopped = the search was stopped before it found a step
mistakes = the position has gone wrong: { $mistakes }
wrong-entry = the { $digit } in { $cell } is wrong
missing-candidate = { $digit } should not have been removed from { $cell }
