### What `solve`, `count` and `check` tell people.

clue-count = { $count } 个已知数
solution = 解
only-solution = 唯一解
a-solution = 一个解
found-in = 找到{ $verdict }，用时 { $time }。
guess-count = 猜测 { $count } 次。
one-solution = 一个解
another-solution = 另一个解
several = 此题有多个解。
differ = { $verdict }这两个解在 { $cells } 不同。
unsolvable = 此题无解。
clues-clash = { $verdict }已知数互相冲突：
marks-fail = { $verdict }没有哪种填法符合题中的候选数。
clues-fail = { $verdict }已知数之间没有直接冲突，但无法填完。
rules-fail = { $verdict }已知数没有违反规则，但无法同时满足所有规则。
timeout = 已超时；可用 --timeout 延长时限。
stuck-searching = 待搜索的盘面过多；请换一种 --method。

## Lists of solutions

numbered-solution = 第 { $number } 个解
list-limit = 已达到 { $count } 个解的上限。
list-end =
    { $count ->
        [1] 这是唯一解。
       *[other] 以上是全部 { $count } 个解。
    }

## Traces

move-try = 在 { $cell } 试填 { $digit }
move-fill = 在 { $cell } 填入 { $digit }
move-undo = 撤回 { $cell } 的 { $digit }

## Statistics

stats = 题数：{ $puzzles }，用时：{ $time }，速度：每秒 { $rate } 题，猜测次数：{ $guesses }（每题 { $mean }），方法：{ $method }，指令集：{ $path }
stats-to-first = { $stats }，找到第一个解之前的猜测次数：{ $guesses }

## Checks

conflict = 冲突：
incomplete = 未完成：还有 { $count } 个空格。没有违反规则。
marked = { $blanks } 个空格中填对了 { $right } 个。
first-wrong = 第一个错误在 { $cell }。
repeated = { $digit } 在{ $house }重复：{ $cells }
broken = 违反了{ $rule }规则：{ $cells }
clue-changed = { $cells } 填的是 { $digit }，但该格的已知数是 { $clue }
clue-erased = { $cells } 是空格，但该格的已知数是 { $clue }
too-large = { $cells } 填的是 { $digit }，超出了数字范围
rule =
    { $id ->
        [anti-king] 无缘
        [anti-knight] 无马
        [arrow] 箭头
        [between] 区间线
        [box-index] 宫索引
        [cage] 杀手框
        [candidates] 候选
        [clone] 克隆
        [column-index] 列索引
        [difference] 白点
        [double-arrow] 双箭头
        [entropic] 熵线
        [even] 偶数
        [extra-region] 额外区域
        [greater-than] 不等号
        [little-killer] 小杀手
        [lockout] 区间外线
        [maximum] 最大格
        [minimum] 最小格
        [modular] 余数线
        [nabner] 非连番线
        [negative] 无标记
        [non-consecutive] 不连续
        [odd] 奇数
        [palindrome] 回文线
        [quadruple] 四格提示
        [ratio] 黑点
        [region-sum] 等和线
        [relation] 数对
        [renban] 连番线
        [row-index] 行索引
        [sandwich] 三明治
        [skyscraper] 摩天楼
        [slow-thermo] 慢温度计
        [sum] 求和
        [thermo] 温度计
        [whisper] 耳语线
        [x-sum] 前 X 和
        [xv] XV
        [zipper] 拉链线
       *[other] { $id }
    }
house-of-grid = 第 { $grid } 个盘面的{ $house }
house =
    { $kind ->
       *[row] 第 { $number } 行
        [column] 第 { $number } 列
        [box] 第 { $number } 宫
        [region] 第 { $number } 个区域
        [window] 第 { $number } 个窗口
        [disjoint-group] 第 { $number } 个同位组
        [extra-region] 第 { $number } 个额外区域
        [diagonal]
            { $number ->
                [1] 主对角线
               *[other] 副对角线
            }
    }
