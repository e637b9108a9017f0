### The patterns that open the hardest puzzles: their names, lessons and steps.

digits-in-house = { $digits } in { $house }

technique-sk-loop = SK-loop
lesson-sk-loop =
    Four filled cells in four boxes form a rectangle. Take the other cells that those boxes have in
    its two rows and two columns: sixteen, if all are empty. Share their candidates out among the
    rows, boxes and columns around the loop. If that takes only as many digits as there are cells,
    each digit is used there, and goes from the rest of its house.
sk-loop =
    the { $count } cells { $cells } form a loop through four boxes. Around it, their candidates are
    { $covers }. { covers-are-used }

technique-msls = Multi-sector locked set
lesson-msls =
    Take the empty cells where a few rows cross a few columns. Cover their candidates with as few
    houses as you can, digit by digit: usually some digits by the rows, and the others by the columns.
    If that takes only as many digits as there are cells, each digit is used there, and goes from the
    rest of its house.
msls = the candidates of the { $count } cells { $cells } are { $covers }. { covers-are-used }

covers-are-used =
    A house holds a digit only once, so that is just { $count } digits for { $count } cells. All are
    needed there, each in a cell of its own: { $result }.

technique-tridagon = Tridagon
lesson-tridagon =
    Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap around its
    box. If the diagonals slant one way in three boxes and the other way in the fourth, the twelve
    cells cannot be filled from three digits. So one of their other candidates is true. If there are
    several, whatever follows from each of them is true.
tridagon-shape =
    { $cells } lie on diagonals of four boxes, and one diagonal slants against the other three. Such
    cells cannot be filled from { $digits } alone
tridagon = { tridagon-shape }. That leaves { $extras }, so { $result }.
tridagon-cases =
    { tridagon-shape }. That leaves { $extras }, and each of these leads to { $fact }, so { $result }.

technique-exocet = Exocet
lesson-exocet =
    Two base cells share a box and a line, and have three or four digits between them. Two target
    cells lie in the other boxes of that band. If each of those digits, when it is in a base cell,
    must also be in a target, then the targets hold the same two digits as the base, and no others.
    In a junior exocet, three lines across the band show it: outside the band they have room for each
    digit only twice.
exocet =
    the base cells { $base } hold two of { $digits }. Every way to place one of these digits in the
    whole grid that uses a base cell also uses { $either }. { exocet-result }
exocet-junior =
    the base cells { $base } hold two of { $digits }. Each of these digits is needed three times in
    { $lines }. Outside { $boxes }, those lines have room for it at most twice: { $covers }. So it is
    needed inside, where a base cell with that digit leaves it only { $either }. { exocet-result }
    .name = Junior exocet
exocet-result =
    So the targets { $targets } hold the same two digits as the base cells{ $count ->
        [0] { "" }
       *[other] . A base digit that cannot be placed throughout the grid in keeping with that goes too
    }: { $result }.
exocet-double =
    the base cells { $base } have the targets { $targets }, and { $otherBase } have { $otherTargets }:
    every way to place a digit in the whole grid that uses a base cell also uses one of its targets.
    So each pair of targets repeats its base. As { $seeing } see { $seen }, the two bases differ, and
    hold { $digits } between them. Each of these is in one base and one of its targets, and goes from
    the cells that no such way uses: { $result }.
    .name = Double exocet

technique-fireworks = Fireworks
lesson-fireworks =
    A digit's places in a row and a column lie in their common box, but for one wing cell of each.
    Then it is in a wing, or else at the crossing, since the box holds it only once. If three digits
    share the same two wings, they fill the wings and the crossing.
fireworks =
    outside { $box }, { $row } and { $column } have room for { $digits } only in { $wings }. A digit
    that is in neither of those is in the box for both lines, and so in { $crossing }. The three digits
    therefore fill these three cells, and none is in both { $wings }: { $result }.
