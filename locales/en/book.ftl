### The words of a printed book. Its built-in font for text has only ASCII and the en dash.

title = Sudoku
puzzles = Puzzles
solutions = Solutions
section = { $kind } – { $level }
by = by { $name }
solution-on = Solution on page { $page }
page = Page { $page }
no-solution = No unique solution

## A worksheet's blanks

name = Name
class = Class
date = Date

## The front matter

count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
count-with-solutions =
    { $count ->
        [one] { $count } puzzle with its solution
       *[other] { $count } puzzles with solutions
    }
contents = Contents
how-to-play = How to play
guide-logic = Each puzzle has one solution, and reasoning alone will find it. Here is a puzzle, with
    its solution beside it.
guide-digit = To begin, pick a digit that appears often, and a box that lacks it. Rule out each cell of
    the box that already has that digit in its row or its column. If one cell is left, the digit goes
    there.
guide-cell = Or pick an empty cell, and rule out the digits in its row, its column and its box. If one
    digit is left, write it in. If several are, pencil them in small, and cross them out as you learn
    more.
guide-levels = The squares over a puzzle show how hard it is, from one black square to six.
