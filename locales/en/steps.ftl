### The reason for each kind of step. $result is its conclusions, as in "remove 5 from r1c2".
### A .name replaces the name of the technique, which it gets as $technique.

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
    the { size } cells { $cells } can hold only { $digits }, so they use up those { size } digits
    and no other cell of { $house } can have one: { $result }.
hidden-subset =
    in { $house }, the { size } digits { $digits } fit only in { $cells }, so they fill those
    { size } cells and leave no room for another digit: { $result }.

## Fish

fish =
    { $bases } each need one { $digit }, and have places for it only in { $covers }. That uses up the
    { $digit } of each of those { size } lines, so { $result }.
fish-name =
    { $size ->
        [2] X-wing
        [3] swordfish
        [4] jellyfish
        [5] squirmbag
       *[6] whale
    }
finned-fish =
    { $bases } each need one { $digit }. Apart from { $count ->
        [one] the fin
       *[other] the fins
    } { $fins }, their places for it lie in { $covers }. Either a fin is { $digit }, or the first
    { size } houses use up the { $digit } of each of the other { size }. Either way, any other cell
    of those that sees every fin is not { $digit }: { $result }.
    .name =
        { $family ->
            [sashimi] Sashimi
            [franken] Finned Franken
            [mutant] Finned mutant
           *[plain] Finned
        } { $fish }
complex-fish =
    { $bases } each need one { $digit }, and share no place for it. All those places lie in
    { $covers }. That uses up the { $digit } of each of those { size } houses, so { $result }.
    .name =
        { $family ->
            [franken] Franken
           *[mutant] Mutant
        } { $fish }
template = { $ways }, so { $result }.
template-overlay =
    leaving out, in turn, the cells that other digits take: { $claims }. Then { $ways }, so
    { $result }.
template-claim = every way to place the { $digit }s uses { $cells }
template-ways =
    { $count ->
        [one] there is just one way
       *[other] there are just { $count } ways
    } to place the remaining { $digit }s, one in each row, column and box. { $facts ->
        [unused] No way uses { $unused }
        [used] Every way uses { $used }
       *[both] Every way uses { $used }, and none uses { $unused }
    }

## Wings

wing =
    { $pivot } is { $held }: { $cases }. So { $holders } is { $digit }, and a cell that sees each of
    those is not: { $result }.
wing-case = if it is { $shared }, then { $pincer } is { $digit }
wxyz-wing =
    { $cells } can hold only { $digits }. Each of { $others } can appear once at most among them,
    as its places there all see each other, and three digits cannot fill four cells. So { $holders }
    is { $digit }, and a cell that sees each of those is not: { $result }.
remote-pair =
    { $path } can each hold only { $digits }, and each sees the next, so they hold the two digits by
    turns. The ends { $start } and { $end } then differ, and a cell that sees both can hold neither
    digit: { $result }.

## Chains. $eureka is the chain in the notation of the forums, and $walk is the same in words.

chain =
    { $eureka }. { $walk }. So { $first }, or { $last }. What both would rule out is false:
    { $result }.
chain-same-ends =
    { $eureka }. { $walk }. So either way { $first }, and what that rules out is false: { $result }.
chain-loop =
    { $eureka } - loop. { $walk }. That rules out the start again, so the chain is a loop, and at
    each weak link (-) exactly one side is true. What both sides of one would rule out is false{ $sets ->
        [0] { "" }
       *[other] , and each set holds all the digits that its link does not name
    }: { $result }.
    .name = Continuous loop
chain-start = If { $off }, then { $on }
chain-next = then { $off }, so { $on }
node-on = { $cells } is { $digit }
node-off =
    { $count ->
        [one] { $cells } is not { $digit }
       *[other] there is no { $digit } in { $cells }
    }
bond-house = { $house } has its { $digit } in { $cells }
bond-cell = it is { $digit }
bond-set = the cells { $set } must hold { $left }, with the { $digit } in { $cells }

## Colouring. A cluster's $first and $second are the letters of its two colours.

cluster = either all of { $first } = { $one } are true or all of { $second } = { $other }
color-clash = { $one } clashes with { $other }
color-trap =
    following the either-or links, { $cluster }. What clashes with both colours is false:
    { $result }.
color-wrap =
    following the either-or links, { $cluster }. Within A, { $clashes }, so all of A are false:
    { $result }.
color-emptied =
    following the either-or links, { $cluster }. Colour A would leave { $cell } with no candidate,
    so all of A are false: { $result }.
color-bridge =
    following the either-or links, { $cluster }; and { $second }. A and C are not both true, as
    { $clashes }. So B or D is true, and what clashes with both of those is false: { $result }.
color-sees-both =
    following the either-or links, { $cluster }; and { $second }. Colour A would rule out both C and
    D, as { $clashes }, so all of A are false: { $result }.

## Uniqueness

deadly-danger =
    none of { $cells } is a clue. If they held only { $digits }, the two digits could be swapped,
    and the puzzle would have a second solution
deadly-variety =
    { $type ->
        [hidden] hidden
       *[numbered] type { $type }
    }
deadly-one-roof = { $danger }. Only { $roof } can hold another digit, so it must: { $result }.
    .name = { $technique }, { $variety }
deadly-one-extra =
    { $danger }. So { $roof } is { $extras }, their only other candidate, and a cell that sees
    each of those is not: { $result }.
    .name = { $technique }, { $variety }
deadly-subset =
    { $danger }. So { $roof } is { $extras }. Together with { $set }, that cell uses up { $locked }
    in { $house }: { $result }.
    .name = { $technique }, { $variety }
deadly-confined =
    { $danger }. Only { $roof } can prevent that, and one of them is the { $digit } of { $houses },
    so the other cannot be { $other }: { $result }.
    .name = { $technique }, { $variety }
deadly-diagonal =
    { $danger }. In { $houses }, { $digit } fits only in these cells, so { $digit } in { $roof }
    would put one in both, and { $other } in the other two corners: { $result }.
    .name = { $technique }, { $variety }
deadly-hidden =
    { $danger }. In { $houses }, { $digit } fits only in these cells, so { $other } in { $corner }
    would put { $digit } in both corners next to it, and { $other } in { $opposite }: { $result }.
    .name = { $technique }, { $variety }
bug =
    without the { $digit } in { $cell }, every empty cell would have two candidates, and every
    candidate two places in each of its houses. Such a grid has no solution or several, but this
    puzzle has one. So { $cell } is { $digit }: { $result }.

## Sets. An almost locked set is written with its digits, as in r1c23 {458}.

als-xz =
    { $one } and { $other } each have one more digit than cells, so each can do without one digit at
    most. They cannot both hold { $restricted }, as its places in them all see each other. So one of
    them holds all its other digits, { $digits } included, and a cell that sees every place of that
    digit in both sets cannot hold it: { $result }.
als-xz-double =
    { $one } and { $other } each have one more digit than cells, so each can do without one digit at
    most. They cannot both hold { $restricted }, as the places of each of those all see each other.
    So each set holds one of the two, and all its other digits. A cell that sees every place left
    for such a digit cannot hold it: { $result }.
    .name = { $technique }, doubly linked
death-blossom =
    { $stem } is { $held }: { $cases }. A set with one more digit than cells that loses a digit holds
    all its others, { $digit } included. So { $holders } is { $digit }, and a cell that sees each of
    those is not: { $result }.
petal = if it is { $held }, then { $set } loses that digit
sue-de-coq =
    { $core }, { $inLine } and { $inBox } are { size } cells. The first two sets lie in { $line } and
    can hold each of { $lineDigits } only once; the first and the last lie in { $box } and can hold
    each of { $boxDigits } only once{ $count ->
        [0] { "" }
       *[other] ; and only the first has { $own }
    }. Counted list by list, that is just { size } digits, so all are used there and no other cell
    of their house can have them: { $result }.
aligned-exclusion =
    { $cells } see { $excluders }. Every way to fill the first { size } cells that uses
    { $candidates } repeats a digit in a house, or leaves one of the cells that they see with no
    candidate. So { $result }.
    .name =
        { $size ->
            [2] Aligned pair exclusion
           *[3] Aligned triple exclusion
        }
