### Words that all steps share. Keep each message on one line: a line break would become a space.

row = 第 { $number } 行
column = 第 { $number } 列
box = 第 { $number } 宫

size =
    { $size ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $size }
    }

## Lists

list-and = { $head }、{ $tail }
    .early = { $head }、{ $tail }
list-or = { $head } 或 { $tail }
    .early = { $head }、{ $tail }
list-clauses = { $head }；{ $tail }

## A step

step = { $name }：{ $reason }
place = 在 { $cells } 填入 { $digits }
remove = 从 { $cells } 删除 { $digits }

## Levels

level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-extreme = 骨灰级

## Positions that cannot be explained

no-solution = 此题无解
multiple-solutions = 此题有多个解
stopped = 搜索在找到下一步之前已被停止
mistakes = 盘面有误：{ $mistakes }
wrong-entry = { $cell } 的 { $digit } 填错了
missing-candidate = 不应从 { $cell } 删除 { $digit }
