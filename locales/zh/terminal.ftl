### What `explain` and `hint` say around the steps, on a terminal.

puzzle = 第 { $number } 题
legend = 候选数中，* 标出构成该结构的格，+5 表示填入 5，-5 表示删除 5。

steps = { $count } 步

solved-in = 已解出，共 { $steps }。难度：{ $level }。
stuck-after = { $steps }之后无法继续。此题的难度为{ $level }。
out-of-time-after = { $steps }之后超时。此题的难度为{ $level }。
out-of-time-ungraded = { $steps }之后超时。
solved = 已解出。
filled = 这一格已经填好了。
stuck = 所选的技巧在此都用不上。
no-steps = 无法给出步骤：{ $reason }
