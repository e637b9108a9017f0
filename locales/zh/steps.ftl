### The reason for each kind of step. The English file says what each argument holds.

## Singles, locked candidates and subsets

full-house = { $house }只剩 { $cell } 一个空格，也只缺 { $digit }，所以{ $result }。
hidden-single =
    { $count ->
        [0] { $house }的 { $digit } 只剩 { $cell } 一个位置
       *[other] 用 { $blockers } 的 { $digit } 作排除，{ $house }的 { $digit } 只剩一个位置
    }，所以{ $result }。
naked-single = { $cell } 除 { $digit } 以外的数字都已被排除，所以{ $result }。
locked-candidates = { $base }的 { $digit } 只能在 { $cells }，构成区块。它同时也是{ $cover }的 { $digit }，所以{ $result }。
naked-subset = { $cells } 这{ size }格只能填 { $digits }，正好用完这{ size }个数字，{ $house }的其他格不能再填：{ $result }。
hidden-subset = 在{ $house }中，{ $digits } 这{ size }个数字只能填在 { $cells }，正好占满这{ size }格，容不下别的数字：{ $result }。

## Fish

fish = { $bases }各需要一个 { $digit }，且都只能填在{ $covers }。这{ size }条线的 { $digit } 因此都被占用，所以{ $result }。
fish-name =
    { $size ->
        [2] 二链列
        [3] 三链列
        [4] 四链列
        [5] 五链列
       *[6] 六链列
    }
finned-fish = { $bases }各需要一个 { $digit }。除鱼鳍 { $fins } 外，它们的位置都在{ $covers }。要么鱼鳍是 { $digit }，要么这{ size }个区域的 { $digit } 都被占用。其中能看到所有鱼鳍的格子，两种情况下都不能填：{ $result }。
    .name =
        { $family ->
            [sashimi] 退化
            [franken] 带鳍宫内
            [mutant] 带鳍交叉
           *[plain] 带鳍
        }{ $fish }
complex-fish = { $bases }各需要一个 { $digit }，位置互不重叠，且都在{ $covers }之内。这{ size }个区域的 { $digit } 因此都被占用，所以{ $result }。
    .name =
        { $family ->
            [franken] 宫内
           *[mutant] 交叉
        }{ $fish }
template = { $ways }，所以{ $result }。
template-overlay = 依次去掉被其他数字占用的格子：{ $claims }。此后，{ $ways }，所以{ $result }。
template-claim = { $digit } 的每种填法都用到 { $cells }
template-ways =
    要使每行、每列、每宫各有一个 { $digit }，余下的 { $digit } 只有 { $count } 种填法。{ $facts ->
        [unused] 没有一种用到 { $unused }
        [used] 每一种都用到 { $used }
       *[both] 每一种都用到 { $used }，且都不用 { $unused }
    }

## Wings

wing = { $pivot } 是 { $held }：{ $cases }。所以 { $holders } 必有一格是 { $digit }，能同时看到它们的格子都不是：{ $result }。
wing-case = 若是 { $shared }，则 { $pincer } 是 { $digit }
wxyz-wing = { $cells } 只能填 { $digits }。其中 { $others } 各自的位置互相看到，最多各出现一次，而三个数字填不满四格。所以 { $holders } 必有一格是 { $digit }，能同时看到它们的格子都不是：{ $result }。
remote-pair = { $path } 都只能填 { $digits }，且依次互相看到，两个数字交替出现。两端 { $start } 与 { $end } 必然不同，能同时看到它们的格子两个数都不能填：{ $result }。

## Chains

chain = { $eureka }。{ $walk }。所以要么 { $first }，要么 { $last }。两种情况都排除的候选数不成立：{ $result }。
chain-same-ends = { $eureka }。{ $walk }。所以无论如何 { $first }，被它排除的候选数不成立：{ $result }。
chain-loop =
    { $eureka } - 环。{ $walk }。这又排除了起点，链首尾相接成环，每条弱链（-）的两端恰有一端成立。被某条弱链两端同时排除的候选数不成立{ $sets ->
        [0] { "" }
       *[other] ，各待定数组中不在链上的数字也都被锁定
    }：{ $result }。
    .name = 连续环
chain-start = 若 { $off }，则{ $on }
chain-next = 于是 { $off }，则{ $on }
node-on = { $cells } 是 { $digit }
node-off =
    { $count ->
        [1] { $cells } 不是 { $digit }
       *[other] { $cells } 都不是 { $digit }
    }
bond-house = { " " }{ $cells } 是{ $house }的 { $digit }
bond-cell = 该格是 { $digit }
bond-set = { " " }{ $set } 成为数组 { $left }，其中 { $digit } 在 { $cells }

## Coloring

cluster = 要么 { $first } 色 { $one } 全部成立，要么 { $second } 色 { $other } 全部成立
color-clash = { $one } 与 { $other } 冲突
color-trap = 沿二选一的关系染色，{ $cluster }。同时与两种颜色冲突的候选数不成立：{ $result }。
color-wrap = 沿二选一的关系染色，{ $cluster }。A 色内部 { $clashes }，所以 A 色不成立：{ $result }。
color-emptied = 沿二选一的关系染色，{ $cluster }。A 色会使 { $cell } 无数可填，所以不成立：{ $result }。
color-bridge = 沿二选一的关系染色，{ $cluster }；另一组{ $second }。由于 { $clashes }，A、C 两色不能同时成立。所以 B、D 两色至少有一种成立，同时与这两色冲突的候选数不成立：{ $result }。
color-sees-both = 沿二选一的关系染色，{ $cluster }；另一组{ $second }。由于 { $clashes }，A 色会同时排除 C、D 两色，所以不成立：{ $result }。

## Uniqueness

deadly-danger = { $cells } 都不是提示数。如果它们只填 { $digits }，两个数字就可以互换，题目会有第二个解
deadly-variety =
    { $type ->
        [hidden] 隐性
       *[numbered] { $type } 型
    }
deadly-one-roof = { $danger }。只有 { $roof } 能填别的数字，所以它必须填别的数字：{ $result }。
    .name = { $technique }（{ $variety }）
deadly-one-extra = { $danger }。所以 { $roof } 必有一格是多出的 { $extras }，能同时看到它们的格子都不是：{ $result }。
    .name = { $technique }（{ $variety }）
deadly-subset = { $danger }。所以 { $roof } 必有一格是 { $extras }。这一格与 { $set } 一起用完了{ $house }的 { $locked }：{ $result }。
    .name = { $technique }（{ $variety }）
deadly-confined = { $danger }。只有 { $roof } 能避免这种情况，而其中一格必是{ $houses }的 { $digit }，所以另一格不能是 { $other }：{ $result }。
    .name = { $technique }（{ $variety }）
deadly-diagonal = { $danger }。{ $houses }的 { $digit } 只能填在这些格，若 { $roof } 是 { $digit }，则这两格都是，另外两角都是 { $other }：{ $result }。
    .name = { $technique }（{ $variety }）
deadly-hidden = { $danger }。{ $houses }的 { $digit } 只能填在这些格，若 { $corner } 是 { $other }，则相邻两角都是 { $digit }，{ $opposite } 是 { $other }：{ $result }。
    .name = { $technique }（{ $variety }）
bug = 若去掉 { $cell } 的 { $digit }，每个空格都恰有两个候选数，每个候选数在各区域都恰有两个位置。这样的盘面无解或多解，而本题有唯一解。所以 { $cell } 是 { $digit }：{ $result }。

## Sets

als-xz = { $one } 与 { $other } 的数字都比格数多一个，各自最多只能少一个数字。两者中的 { $restricted } 互相看到，不能都填。所以必有一组要填入其余全部数字，包括 { $digits }；能看到两组中该数字所有位置的格子不能再填：{ $result }。
als-xz-double = { $one } 与 { $other } 的数字都比格数多一个，各自最多只能少一个数字。两者中的 { $restricted } 分别互相看到，不能都填。所以两组各得其一，并填入各自其余的全部数字。能看到某个数字所有剩余位置的格子不能再填：{ $result }。
    .name = { $technique }（双链）
death-blossom = { $stem } 是 { $held }：{ $cases }。待定数组失去一个数字后，就要填入其余全部数字，包括 { $digit }。所以 { $holders } 必有一格是 { $digit }，能同时看到它们的格子都不是：{ $result }。
petal = 若是 { $held }，则 { $set } 失去该数字
sue-de-coq =
    { $core }、{ $inLine } 与 { $inBox } 共{ size }格。前两组都在{ $line }，{ $lineDigits } 各只能填一次；第一组与第三组都在{ $box }，{ $boxDigits } 各只能填一次{ $count ->
        [0] { "" }
       *[other] ；{ $own } 只出现在第一组
    }。合起来正好{ size }个数字，所以全部用上，相应区域的其他格不能再填：{ $result }。
aligned-exclusion = { $cells } 能看到 { $excluders }。前{ size }格凡是用到 { $candidates } 的填法，不是使某区域出现重复，就是使它们看到的某格无数可填。所以{ $result }。
    .name =
        { $size ->
            [2] 对齐数对排除
           *[3] 对齐三数组排除
        }
