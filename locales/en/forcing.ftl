### Forcing chains and nets. A fact is written as in r4c7=2 or r4c7≠2.

## The sentence of a step. Its branches follow it.

forcing-contradiction =
    supposing { $cases } leads to both { $opposite } and { $ending }, which is impossible,
    so { $result }.
forcing-either-way = whether { $cases }, it follows that { $fact }, so { $result }.
forcing-every-digit = { $cell } is { $cases }, and each of these leads to { $fact }, so { $result }.
forcing-every-place =
    the { $digit } of { $house } is in { $cases }, and each of these leads to { $fact },
    so { $result }.

## The lines of a branch. $causes are $count earlier facts.

branch-suppose = If { $fact }:
branch-direct = If { $fact }, there is nothing to show.
branch-contradiction = That contradicts { $opposite }.
branch-after =
    { $count ->
        [0] {""}
       *[other] {" "}after { $causes }
    }
branch-rival = { $fact }, because { $causes }.
branch-last-digit = { $fact }, the cell's last candidate{ branch-after }.
branch-last-place = { $fact }, the last place for { $digit } in { $house }{ branch-after }.
branch-locked =
    { $fact }, because the { $digit } of { $base } must be in { $cover }{ branch-after }.
branch-hidden-pair =
    { $fact }, because { $digits } have the same two places in { $house }{ branch-after }.
branch-naked-pair = { $fact }, because { $cells } can hold only { $digits }{ branch-after }.
branch-x-wing =
    { $fact }, because the { $digit }s of { $bases } must be in { $covers }{ branch-after }.

## Lines that nested branches follow.

branch-refuted = { $fact }, because the opposite now fails:
branch-either-way = { $fact }, whether { $cases }:
branch-every-digit = { $fact }, because { $cell } is now { $cases }:
branch-every-place = { $fact }, because the { $digit } of { $house } is now in { $cases }:
