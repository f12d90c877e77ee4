# Six lessons for a class that has never seen the puzzle. Build them with: binarybook build lessons.yaml
# Each lesson gets its sheets, and a key with a note for the teacher.

kind: worksheet
seed: lessons           # any text

versions: 4             # four unnamed sheets. For one each, put in its place:
# pupils: class.xlsx    # a list of names, from your school's system or a spreadsheet

page:
  size: a4              # or letter

style:
  theme: playful
  symbols: discs        # quick to draw. Or sun-moon, but the notes speak of discs
  show-level: false

sets:
  - name: Lesson 1
    title: Pairs
    note: >-
      Draw two discs side by side on the board, and ask what cannot come next. Then do the same with two rings, and down a column.
      In the lines, some cells stay empty: knowing when you cannot tell is the point. The puzzles need nothing but pairs.
    sections:
      - {exercise: lines, size: 6, needs: pair, count: 6}
      - {exercise: mistakes, size: 6, needs: pair, count: 3}
      - {size: 6, needs: pair, givens: 60%, secret: [cat, dog, owl, fox]}

  - name: Lesson 2
    title: Gaps
    note: >-
      Recall the pairs. Then draw disc, empty cell, disc, and ask what would go wrong with a disc in the middle.
      Gaps alone finish these puzzles, but pairs are allowed. A pupil who is stuck has usually not looked down the columns.
    sections:
      - {exercise: lines, size: 6, needs: gap, count: 9}
      - {exercise: mistakes, size: 6, needs: gap, count: 3}
      - {size: 6, needs: gap, count: 3}

  - name: Lesson 3
    title: Counting
    note: >-
      Today’s new rule: a line of six holds three discs and three rings. Show a line that has its three discs, and ask what is left.
      In the puzzles, do pairs and gaps first, and count when they give out.
    sections:
      - {exercise: lines, size: 6, needs: count, count: 9}
      - {exercise: mistakes, size: 6, needs: count, count: 3}
      - {size: 6, level: easy, needs: count, givens: 50%, count: 3}

  - name: Lesson 4
    title: A whole puzzle
    note: >-
      Give the routine: pairs, gaps, count, and round again. Nobody needs to guess, so ask “How do you know?” of any cell.
      The last rule, no two lines the same, is only needed to spot the mistakes.
    sections:
      - {exercise: mistakes, size: 6, count: 6}
      - {size: 6, level: easy, givens: 40%, count: 2}

  - name: Lesson 5
    title: Binary numbers
    front: [binary]
    note: >-
      Give five pupils cards with 16, 8, 4, 2 and 1. Ask them to show 5, then 13, then 26: a card that is up is a disc, or a 1.
      Every number up to 31 can be made in just one way. That is how a computer stores a letter. A wrong letter points to the puzzle to check.
      The table’s totals are 3, 10, 17 and 26, and 20 is 10100.
    secret: [bits, byte, code, zero]
    sections:
      - {size: 6, level: easy, givens: 50%, count: 4}

  - name: Lesson 6
    title: Make your own
    note: >-
      Filling the whole grid is the hard part, so let pupils start with a 4×4, or copy an answer from an earlier lesson.
      They then swap puzzles. If a friend finds another answer, a cell was rubbed out that could not be worked out.
    sections:
      - {exercise: blank, size: 4, count: 2}
      - {exercise: blank, size: 6, count: 2}

pages:
  binary:
    title: Counting with two symbols
    text: |
      A computer has only two symbols: 1 and 0. So have we: a disc is a 1, and a ring is a 0.

      Each place is worth twice the next. Add the places that have a 1.

      In the first row, 8 + 4 + 1 makes 13. Can you do the rest?

      | 16 | 8 | 4 | 2 | 1 | Total |
      | :-: | :-: | :-: | :-: | :-: | :-: |
      | 0 | 1 | 1 | 0 | 1 | 13 |
      | 0 | 0 | 0 | 1 | 1 | |
      | 0 | 1 | 0 | 1 | 0 | |
      | 1 | 0 | 0 | 0 | 1 | |
      | 1 | 1 | 0 | 1 | 0 | |
      | | | | | | 20 |

      A number can stand for a letter: 1 is A, 2 is B, and so on. On the next page, each puzzle hides a letter in this way.
