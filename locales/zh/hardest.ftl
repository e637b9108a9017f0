### The patterns that open the hardest puzzles

digits-in-house = { $house }的 { $digits }

technique-sk-loop = SK 环
lesson-sk-loop = 四个宫里的四个已填格构成一个矩形。取这四宫中位于矩形两行两列上的其余格子，全空时共十六格。把它们的候选数沿环分给各行、各宫、各列。如果用到的数字个数恰好等于格数，每个数字就都要填在这些格里，可以从所在区域的其他格删除。
sk-loop = { $cells } 这 { $count } 格构成穿过四个宫的环。沿环来看，它们的候选数只有{ $covers }。{ covers-are-used }

technique-msls = 多区域锁定集
lesson-msls = 取若干行与若干列交叉处的空格，逐个数字用尽量少的区域覆盖它们的候选数：通常一部分数字按行，其余按列。如果用到的数字个数恰好等于格数，每个数字就都要填在这些格里，可以从所在区域的其他格删除。
msls = { $cells } 这 { $count } 格的候选数只有{ $covers }。{ covers-are-used }

covers-are-used = 一个区域里每个数字只填一次，所以 { $count } 格正好只有 { $count } 个数字可用。它们必须全部用上，且各占一格：{ $result }。

technique-tridagon = 三值死环
lesson-tridagon = 四个宫构成矩形，每宫有三格位于一条斜线上（斜线可以绕过宫的边界）。如果三个宫的斜线方向相同而第四个相反，这十二格就无法只用三个数字填满，所以其余候选数中必有一个为真。如果这样的候选数有多个，从每一个都能推出的结论必然成立。
tridagon-shape = { $cells } 位于四个宫的斜线上，其中一条与另外三条方向相反。这样的格子无法只用 { $digits } 填满
tridagon = { tridagon-shape }。于是必有 { $extras }，所以{ $result }。
tridagon-cases = { tridagon-shape }。于是必有 { $extras }，每种情况都能推出 { $fact }，所以{ $result }。

technique-exocet = 飞鱼
lesson-exocet = 两个基准格同宫且同行（或同列），共有三到四个候选数；两个目标格位于并排的另外两宫。如果每个数字填入基准格时都必须同时填入某个目标格，目标格就与基准格填相同的两个数字，不能填别的。初级飞鱼可以从三条交叉线看出：在这三宫之外，每个数字在三条线上至多出现两次。
exocet = 基准格 { $base } 填 { $digits } 中的两个。这些数字在全盘的填法，凡用到基准格的，都会用到 { $either }。{ exocet-result }
exocet-junior = 基准格 { $base } 填 { $digits } 中的两个。每个数字都要在{ $lines }共出现三次，而在{ $boxes }之外至多出现两次，只能是{ $covers }。所以它必在这三宫之内出现；若基准格填了它，就只剩 { $either }。{ exocet-result }
    .name = 初级飞鱼
exocet-result =
    因此目标格 { $targets } 与基准格填相同的两个数字{ $count ->
        [0] { "" }
       *[other] ；无法照此在全盘填完的基准数字也可删除
    }：{ $result }。
exocet-double = 基准格 { $base } 的目标格是 { $targets }，基准格 { $otherBase } 的目标格是 { $otherTargets }：一个数字在全盘的填法，凡用到基准格的，都会用到它的某个目标格，所以每对目标格与其基准格填相同的数字。{ $seeing } 能看到 { $seen }，所以两组基准格互不相同，合起来正是 { $digits }。每个数字恰在一组基准格及其一个目标格中，这样的填法都用不到的位置可以删除：{ $result }。
    .name = 双飞鱼

technique-fireworks = 烟花
lesson-fireworks = 某数字在一行和一列中的位置，除各有一个翼格之外，都在两者相交的宫内。由于宫内只能填一次，它不在翼格，就在交叉格。如果三个数字共用同样的两个翼格，它们就填满两个翼格和交叉格。
fireworks = 在{ $box }之外，{ $row }和{ $column }的 { $digits } 只能在 { $wings }。不在这两格的数字，对两条线来说都在宫内，只能在 { $crossing }。所以这三个数字填满这三格，且没有一个能同时占据 { $wings }：{ $result }。
