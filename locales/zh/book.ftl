### 书中的文字。

title = 数独
puzzles = 题目
solutions = 答案
section = { $kind } · { $level }
by = 作者：{ $name }
solution-on = 答案见第 { $page } 页
page = 第 { $page } 页
no-solution = 没有唯一解

name = 姓名
class = 班级
date = 日期

count = 共 { $count } 题
count-with-solutions = 共 { $count } 题，附答案
contents = 目录
how-to-play = 玩法
guide-logic = 每道题只有一个答案，全凭推理就能得出。下面是一道例题和它的答案。
guide-digit = 先挑一个出现得多的数字，再找一个缺少它的宫。宫内的空格，若所在的行或列已有这个数字，就可以排除。如果只剩一格，这个数字就填在那里。
guide-cell = 也可以先挑一个空格，排除它所在的行、列、宫中已有的数字。如果只剩一个数字，就把它填上；如果还剩几个，就用小字记在格内，随着解题再逐个划去。
guide-levels = 题目上方的小方块表示难度，黑色方块从一个到六个，越多越难。
