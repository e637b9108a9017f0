### Forcing chains and nets. The English file says what each argument holds.

## The sentence of a step

forcing-contradiction = 假设 { $cases }，会同时推出 { $opposite } 和 { $ending }，这不可能，所以{ $result }。
forcing-either-way = 无论 { $cases }，都能推出 { $fact }，所以{ $result }。
forcing-every-digit = { $cell } 只能是 { $cases }，每种情况都能推出 { $fact }，所以{ $result }。
forcing-every-place = { $house }的 { $digit } 只能在 { $cases }，每种情况都能推出 { $fact }，所以{ $result }。

## The lines of a branch

branch-suppose = 假设 { $fact }：
branch-direct = 若 { $fact }，结论直接成立。
branch-contradiction = 这与 { $opposite } 矛盾。
branch-after =
    { $count ->
        [0] {""}
       *[other] 由 { $causes }，
    }
branch-rival = 由 { $causes }，得 { $fact }。
branch-last-digit = { branch-after }该格只剩一个候选数，得 { $fact }。
branch-last-place = { branch-after }{ $house }的 { $digit } 只剩一个位置，得 { $fact }。
branch-locked = { branch-after }{ $base }的 { $digit } 必在{ $cover }，得 { $fact }。
branch-hidden-pair = { branch-after }{ $digits } 在{ $house }只剩相同的两个位置，得 { $fact }。
branch-naked-pair = { branch-after }{ $cells } 只能填 { $digits }，得 { $fact }。
branch-x-wing = { branch-after }{ $bases }的 { $digit } 必在{ $covers }，得 { $fact }。

## Lines that nested branches follow

branch-refuted = 此时 { $fact }，否则会出现矛盾：
branch-either-way = 无论 { $cases }，都有 { $fact }：
branch-every-digit = 此时 { $cell } 只能是 { $cases }，每种情况都有 { $fact }：
branch-every-place = 此时{ $house }的 { $digit } 只能在 { $cases }，每种情况都有 { $fact }：
