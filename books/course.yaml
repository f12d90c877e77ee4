# A course that teaches every technique from beginner to expert.
# Build it with: binarybook build course.yaml

title: Learn Binary Puzzles
subtitle: From your first pair to expert counting
seed: course            # any text; another seed gives other puzzles
language: en            # or nl, fr, de, es

introduction: |
  A Binary puzzle has three rules and two symbols, and you can learn it in a minute.
  Getting *good* at it takes a handful of ideas, and this book gives you one at a time.

  Each section adds a technique, and none of its puzzles can be finished without it.
  Within a section the puzzles run from the gentlest to the toughest.

  When you are stuck, do not turn to the answer. **Turn to the hints.** They tell you
  which cell to work out next and where to look, and leave the finding to you.

page:
  size: a5

style:
  theme: literary       # or modern, playful, clear

front: [title, contents, introduction, rules, tips, example]

sections:
  - {title: Pairs and gaps, size: 6, level: beginner, count: 8}
  - {title: Counting, size: 6, level: easy, count: 8}
  - {title: The last one, size: 8, level: medium, count: 8}
  - {title: Two left and twins, size: 8, level: hard, count: 8}
  - {title: Runs, size: 12, level: expert, needs: runs, count: 6}

back: [hints, answers]  # with hints, the grids get column letters and row numbers
