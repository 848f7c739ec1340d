"""Rules texts in several houses' styles, written for these tests and model-labelled."""

RESTATED = {
    "masyu": [
        "Draw a single, non-intersecting loop that passes through all circled cells. The loop must go straight through "
        "the cells with white circles, with a turn in at least one of the cells immediately before/after each white "
        "circle. The loop must make a turn in all the black circles, but must go straight in both cells immediately "
        "before/after each black circle.",
        "Make one loop with lines passing through the centers of cells, horizontally or vertically. The loop never "
        "crosses itself, branches off, or goes through the same cell twice. Lines must pass through all cells with "
        "black and white circles. At a black pearl the line turns at a right angle, then continues straight for two "
        "cells. At a white pearl it goes straight, but has to bend in a "
        "neighbouring cell.\nThe loop need not visit every cell.",
    ],
    "nurikabe": [
        "Shade some cells so that all shaded cells form one orthogonally connected area and no 2x2 region is entirely "
        "shaded. Clues cannot be shaded, and every orthogonally connected area of unshaded cells contains exactly one "
        "clue, the value of which represents the size of the area.",
        "Blacken some empty cells to make a sea, leaving white islands. Each island has one number, equal to its area. "
        "Islands may touch each other only diagonally. The sea is connected, "
        "and doesn't contain pools (2\u00d72 areas).",
        "1. You cannot fill in cells containing numbers.\n2. A number tells the number of continuous white cells. Each "
        "area of white cells contains only one number and they are separated by black cells.\n3. The black cells are "
        "linked to be a continuous wall.\n4. Black cells cannot be linked to be 2 by 2 square or larger.",
    ],
    "slitherlink": [
        "Connect some pairs of orthogonally adjacent dots to form a single non-intersecting loop. Clues represent the "
        "number of edges drawn surrounding the clue (up to four).",
        "Draw a closed loop along the dotted lines that doesn't touch or cross itself. Each digit tells how many of "
        "the four sides of its square belong to the loop. Empty squares may be surrounded by any number of lines.",
    ],
    "yajilin": [
        "Shade some cells so that no two shaded cells are orthogonally adjacent and draw a non-intersecting loop "
        "through the centers of all the remaining empty cells. Clues cannot be shaded, and represent the number of "
        "shaded cells in a straight line in the indicated direction.",
    ],
    "heyawake": [
        "Paint some cells black. Black cells can't share an edge, and must not split the white cells. A number in a "
        "room is how many black cells it has; rooms without one may have any amount. A row or column of white cells "
        "may not stretch over three or more rooms.",
    ],
    "lits": [
        "Shade exactly four connected cells in each outlined region to form an L, I, T, or S tetromino. All shaded "
        "cells are connected with each other. No 2x2 group of cells can be entirely shaded. When two tetrominoes "
        "share an edge, they must not be of the same type, regardless of rotations or reflections.",
    ],
    "star-battle": [
        "Place stars into some cells such that each row, column, and outlined region contains exactly N stars. The "
        "value of N is given outside the grid. Stars may not touch one another, not even diagonally.",
    ],
    "sudoku": [
        "Place a digit from 1 to 9 in each empty cell so that every row, column and 3x3 box contains each digit once.",
        "Normal sudoku rules apply. Every row, column and box must contain the digits 1 to 9 once each.",
        "Fill the grid with the numbers 1-6. Digits may not repeat within a row, a column or a bold region.",
    ],
    "akari": [
        "Place light bulbs in some white cells so that every white cell is illuminated. A bulb shines horizontally and "
        "vertically until it is blocked by a black cell. No two bulbs may see each other. A number in a black cell "
        "shows how many bulbs are orthogonally (not diagonally) next to it.",
    ],
    "fillomino": [
        "Divide the grid along the dotted lines into polyominoes so that no two with the same area share an edge. Each "
        "number must represent the area of the polyomino it belongs to. A polyomino may contain zero, one, or more of "
        "the given numbers.",
    ],
    "tapa": [
        "Shade some empty cells to create a single connected wall. Numbers in a "
        "cell indicate the length of consecutive "
        "shaded blocks in the neighboring cells, including diagonally. If there is more than one number in a cell, "
        "there must be at least one white cell between the groups. The shaded cells cannot form a 2x2 square.",
    ],
    "cave": [
        "Shade some cells so that the shaded cells are all connected by other "
        "shaded cells to the edge of the grid, and "
        "the remaining cells form one connected area. Clues cannot be shaded, and give the total number of unshaded "
        "cells that can be seen in a straight line vertically or horizontally, including itself.",
    ],
    "shikaku": ["Cut the board into rectangles (or squares). Each must contain exactly one number, which is its area."],
    "hitori": [
        "Black out some cells so that no digit occurs more than once in any row or column. Black cells must not be "
        "adjacent horizontally or vertically, and all white cells must be connected.",
    ],
    "norinori": [
        "Shade some dominoes of cells so that every region contains exactly two shaded cells. Shaded dominoes may not "
        "touch orthogonally.",
    ],
    "kakuro": [
        "Enter digits 1-9 in the white cells. Each clue is the total of the digits to its right or below it, up to the "
        "next black cell. The same digit cannot be used twice in one sum.",
    ],
    "skyscrapers": [
        "Fill in the numbers 1 to 5, each once per row and column. They stand for buildings of that height. The clues "
        "outside the grid say how many buildings are visible from that side; higher ones hide lower ones.",
    ],
    "yin-yang": [
        "Put a black or a white circle in every cell. All circles of the same "
        "colour must be orthogonally connected. No "
        "2x2 area may contain four circles of one colour.",
    ],
    "simple-loop": ["Draw a non-intersecting loop through the centers of all empty cells. It can't enter black cells."],
}

GREETINGS = [
    "Standard rules apply.",
    "Happy birthday, Mia! The clues form a cake. Have fun!",
    "Normal rules. Thanks to Kim for test-solving. Difficulty: 3/5.",
    "My first puzzle in a long while, so be gentle. Let me know what you think!",
    "Classic rules.\nAnswer check: use green for your marks. Other colours are ignored.",
    "Theme: two stars in a winter sky.",
    "Solution code: the lengths of the longest segments in rows 3 and 7.",
    "Made for round 4 of our summer contest. Good luck, everyone.",
    "https://example.org/puzzles/12",
]

TWISTS = {
    "masyu": [
        "The loop must visit every cell.",
        "The loop may cross itself.",
        "Draw two loops instead of one.",
        "Exactly one circle in each row is lying.",
        "Grey circles can be either colour.",
        "The loop must alternate between black and white circles.",
        "The loop may also move diagonally.",
        "Cells off the loop may not be adjacent.",
    ],
    "nurikabe": [
        "Islands may not touch, even at a corner.",
        "No 2x2 area may be entirely unshaded.",
        "Every island contains exactly two numbers.",
        "The shaded cells do not have to be connected.",
        "All islands must be rectangles.",
        "No five shaded cells may be in a line.",
        "No two islands have the same shape.",
        "No two islands may have the same size.",
        "Some islands have no number.",
        "Every island must touch the edge of the grid.",
    ],
    "slitherlink": [
        "Every clue is off by one.",
        "Sheep must be inside the loop.",
        "The loop passes through every dot.",
    ],
    "sudoku": [
        "Cells a knight's move apart cannot hold the same digit.",
        "Both main diagonals also contain each digit once.",
        "Orthogonally adjacent cells cannot contain consecutive digits.",
        "Grey cells hold odd digits.",
        "The grid wraps around.",
        "Grey regions also hold each digit once.",
    ],
    "heyawake": ["Shaded cells may not touch diagonally either.", "The shading of each room is symmetric."],
    "lits": ["The unshaded cells must be connected too.", "Each region holds two tetrominoes."],
    "fillomino": [
        "No region may be a rectangle.",
        "No 2x2 area may be in one region.",
        "Odd regions are all connected.",
    ],
    "tapa": ["All white cells must also form a single area.", "Each row has an equal number of shaded cells."],
    "akari": ["Bulbs may not touch each other diagonally.", "Light also travels diagonally."],
    "yajilin": ["Shaded cells may not touch at a corner.", "Shaded cells may touch."],
    "cave": [
        "No 2x2 area is entirely shaded.",
        "Die Schleife darf keine zwei benachbarten Zahlenfelder einschlie\u00dfen.",
    ],
}
