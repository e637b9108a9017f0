### The name of each technique, and a short lesson on it.

technique-full-house = Full house
lesson-full-house =
    When a row, column or box has one empty cell, that cell takes the one digit that is missing.

technique-hidden-single = Hidden single
lesson-hidden-single =
    Every row, column and box needs each digit once. If a digit has only one place left in one of
    them, it goes there, whatever else that cell could hold.

technique-naked-single = Naked single
lesson-naked-single =
    If eight digits are ruled out of a cell, by its row, column and box or by earlier steps, the
    cell takes the ninth.

technique-pointing = Pointing
lesson-pointing =
    If all the places for a digit in a box lie on one line, the box puts the digit on that line.
    Remove it from the rest of the line.

technique-claiming = Claiming
lesson-claiming =
    If all the places for a digit in a row or column lie in one box, the line puts the digit in that
    box. Remove it from the rest of the box.

technique-naked-pair = Naked pair
lesson-naked-pair =
    Two cells of a house that have only the same two candidates use up both digits. Remove those
    digits from the other cells of the house.

technique-hidden-pair = Hidden pair
lesson-hidden-pair =
    If two digits fit only in the same two cells of a house, they fill those cells. Remove all other
    candidates from the two cells.

technique-naked-triple = Naked triple
lesson-naked-triple =
    Three cells of a house that have only three digits between them use up all three, even if no
    cell has them all. Remove those digits from the other cells of the house.

technique-hidden-triple = Hidden triple
lesson-hidden-triple =
    If three digits fit only in the same three cells of a house, they fill those cells. Remove all
    other candidates from the three cells.

technique-naked-quad = Naked quad
lesson-naked-quad =
    Four cells of a house that have only four digits between them use up all four. Remove those
    digits from the other cells of the house.

technique-hidden-quad = Hidden quad
lesson-hidden-quad =
    If four digits fit only in the same four cells of a house, they fill those cells. Remove all
    other candidates from the four cells.

technique-x-wing = X-wing
lesson-x-wing =
    If two rows have their places for a digit in the same two columns, those rows supply the digit
    to both columns. Remove it from the rest of the columns. Rows and columns can change parts.

technique-swordfish = Swordfish
lesson-swordfish =
    If three rows have all their places for a digit within three columns, those rows supply the
    digit to all three columns. Remove it from the rest of the columns. Rows and columns can change
    parts.

technique-remote-pair = Remote pair
lesson-remote-pair =
    Follow cells that have only the same two candidates, each seeing the next: they hold the two
    digits by turns. The ends of a path of four, six or more cells differ, so a cell that sees both
    ends can hold neither digit.

technique-skyscraper = Skyscraper
lesson-skyscraper =
    Two parallel lines each have two places for a digit, and one place of each lies on a shared
    crossing line. Those two cannot both hold the digit, so one of the other two does. Remove it
    from the cells that see both of those.

technique-two-string-kite = Two-string kite
lesson-two-string-kite =
    A row and a column each have two places for a digit, and one place of each lies in the same box.
    Those two cannot both hold the digit, so one of the far ends does. Remove it from the cell that
    sees both far ends.

technique-turbot-fish = Turbot fish
lesson-turbot-fish =
    Two houses each have two places for a digit, and a place of one sees a place of the other. Those
    two cannot both hold the digit, so one of the other two does. Remove it from the cells that see
    both of those.

technique-empty-rectangle = Empty rectangle
lesson-empty-rectangle =
    In a box, a digit's places all lie on one row and one column. Elsewhere a line has just two
    places for it, one of them on that row or column. Either the line's far place holds the digit,
    or the box has it on its other arm. Remove it from the cell that sees both.

technique-xy-wing = XY-wing
lesson-xy-wing =
    A pivot cell with the candidates x and y sees two pincer cells, one with x and z and one with y
    and z. Whichever digit the pivot takes, one pincer is z. Remove z from the cells that see both
    pincers.

technique-xyz-wing = XYZ-wing
lesson-xyz-wing =
    A pivot cell with the candidates x, y and z sees two pincer cells, one with x and z and one with
    y and z. One of the three must be z. Remove z from the cells that see all three.

technique-w-wing = W-wing
lesson-w-wing =
    Two cells have only the candidates x and y. If both were x, some house would have no place left
    for x, so one of them is y. Remove y from the cells that see both.

technique-unique-rectangle = Unique rectangle
lesson-unique-rectangle =
    Four cells in two rows, two columns and two boxes, none of them a clue, cannot end up holding
    just two digits: the two could be swapped, and the puzzle would have a second solution. Remove
    any candidate that would force this.

technique-bug = BUG+1
lesson-bug =
    If every empty cell had two candidates, and every candidate two places in each house, the puzzle
    would have no solution or several. When a single extra candidate is all that prevents this
    bivalue universal grave, it is true.

technique-jellyfish = Jellyfish
lesson-jellyfish =
    If four rows have all their places for a digit within four columns, those rows supply the digit
    to all four columns. Remove it from the rest of the columns. Rows and columns can change parts.

technique-finned-fish = Finned fish
lesson-finned-fish =
    An X-wing, swordfish or jellyfish is spoiled by extra places in one box, the fins. Either a fin
    holds the digit or the fish works. Remove the digit from the cells that the fish would clear and
    that also see every fin. It is called sashimi when a line has at most one place besides its
    fins.

technique-simple-coloring = Simple colouring
lesson-simple-coloring =
    Wherever a house has two places for a digit, give them opposite colours, and spread the colours as
    far as they go. One colour is true throughout. A colour that appears twice in a house is false,
    and a cell that sees both colours cannot hold the digit.

technique-multi-coloring = Multi-colouring
lesson-multi-coloring =
    Colour two separate clusters of one digit. If a colour of one sees a colour of the other, they are
    not both true, so one of their two opposites is. Remove the digit from the cells that see both
    opposites.

technique-wxyz-wing = WXYZ-wing
lesson-wxyz-wing =
    Four cells have four digits between them, and each digit but z can appear only once among them,
    because its places there all see each other. Three digits cannot fill four cells, so one cell is
    z. Remove z from the cells that see every z of the wing.

technique-avoidable-rectangle = Avoidable rectangle
lesson-avoidable-rectangle =
    This is a unique rectangle with corners that you have already filled in. As long as none of the
    four is a clue, they must not end up as two digits that could be swapped.

technique-unique-loop = Unique loop
lesson-unique-loop =
    Six or more cells, none of them a clue, with two in each house that they touch, cannot end up
    holding just two digits: the two could be swapped all round. Reason as for a unique rectangle.

technique-sue-de-coq = Sue de Coq
lesson-sue-de-coq =
    Take two or three cells where a line crosses a box, and more cells from the line and from the
    box. If there are as many cells as digits, counting a digit twice when both the line's and the
    box's cells have it, every digit is used. Remove the line's digits from the rest of the line,
    and the box's from the rest of the box.

technique-x-chain = X-chain
lesson-x-chain =
    Follow one digit through strong links (a house with two places for it) and weak links (two
    places that see each other) by turns, starting and ending with a strong one. One end holds the
    digit. Remove it from the cells that see both ends.

technique-xy-chain = XY-chain
lesson-xy-chain =
    Follow cells with two candidates, each sharing a digit with the next one that it sees. If the
    first is not z, each cell forces the next, until the last is z. Remove z from the cells that see
    both ends.

technique-medusa = 3D Medusa
lesson-medusa =
    Colour across digits: give opposite colours to the two places of a digit in a house, and to the
    two candidates of a cell. One colour is true throughout. A colour that clashes with itself or
    empties a cell is false, and so is a candidate that clashes with both colours.

technique-aic = Alternating inference chain
lesson-aic =
    A strong link (=) joins two claims of which at least one is true, a weak link (-) two of which
    at most one is. In a chain of both by turns, with strong links at its ends, one end is true, so
    whatever clashes with both ends is false. A claim may be a group of cells, and a strong link may
    run through an almost locked set.

technique-als-xz = ALS-XZ
lesson-als-xz =
    An almost locked set is n cells of a house with n + 1 digits: it can do without one digit at
    most. If two such sets cannot both hold x, one of them holds all its other digits. For a digit z
    of both sets, remove z from the cells that see every z in them.

technique-als-xy-wing = ALS-XY-wing
lesson-als-xy-wing =
    A pivot almost locked set shares x with one set and y with another, so that only one of each
    pair can hold that digit. The pivot needs x or y, so one of the outer sets holds all its other
    digits. For a digit z of both outer sets, remove z from the cells that see every z in them.

technique-aligned-exclusion = Aligned exclusion
lesson-aligned-exclusion =
    List the ways to fill two or three cells. Strike out those that repeat a digit in a house or
    leave a nearby cell with no candidate. A candidate that is in none of the remaining ways is
    false.

technique-als-chain = ALS chain
lesson-als-chain =
    Follow almost locked sets, each sharing with the next a digit that only one of the two can hold.
    If the first set lacks z, each set takes a digit from the next, until the last must hold z.
    Remove z from the cells that see every z in both end sets.

technique-death-blossom = Death blossom
lesson-death-blossom =
    Each candidate of a stem cell would take that digit from an almost locked set, its petal, which
    must then hold z. Whatever the stem is, some petal holds z. Remove z from the cells that see
    every z in the petals.

technique-complex-fish = Complex fish
lesson-complex-fish =
    A fish can use boxes (Franken), or mix rows and columns (mutant). If the places for a digit in n
    houses are distinct and lie within n other houses, the first supply the digit to all the second.
    Fins work as in a finned fish.

technique-template = Template
lesson-template =
    List every way to place one digit nine times, once in each row, column and box. A place that is
    in none of the ways is false, and a place that is in all of them is true.

technique-forcing-chain = Forcing chain
lesson-forcing-chain =
    Try each candidate of a cell, or each place of a digit in a house, and follow a chain of
    consequences from each. Whatever follows in every case is true.

technique-forcing-net = Forcing net
lesson-forcing-net =
    Suppose something and follow its consequences, letting them combine. If they contradict each
    other, the supposition is false; if all cases agree on something, it is true. In the hardest
    puzzles a consequence needs an argument of its own, nested inside.
