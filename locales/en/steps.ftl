### The reason for each kind of step. $result is its conclusions, as in "remove 5 from r1c2".
### A .name replaces the name of the technique.

## Singles, locked candidates and subsets

full-house = { $cell } is the last empty cell of { $house }, which lacks only { $digit }, so { $result }.
hidden-single =
    { $count ->
        [0] { $cell } is the only place left for { $digit } in { $house }
        [one] the { $digit } in { $blockers } leaves only one place for { $digit } in { $house }
       *[other] the { $digit }s in { $blockers } leave only one place for { $digit } in { $house }
    }, so { $result }.
naked-single = every digit but { $digit } is ruled out of { $cell }, so { $result }.
locked-candidates =
    the { $digit } of { $base } must be in { $cells }. That is also the { $digit } of { $cover },
    so { $result }.
naked-subset =
    the { $size } cells { $cells } can hold only { $digits }, so they use up those { $size } digits
    and no other cell of { $house } can have one: { $result }.
hidden-subset =
    in { $house }, the { $size } digits { $digits } fit only in { $cells }, so they fill those
    { $size } cells and leave no room for another digit: { $result }.

## Fish

fish =
    { $bases } each need one { $digit }, and have places for it only in { $covers }. That uses up the
    { $digit } of each of those { $size } lines, so { $result }.

## Wings

wing =
    { $pivot } is { $held }: { $cases }. So { $holders } is { $digit }, and a cell that sees all of
    them is not: { $result }.
wing-case = if it is { $shared }, then { $pincer } is { $digit }
