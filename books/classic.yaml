# A puzzle book to print at home. Build it with: binarybook build classic.yaml
# Only "sections" is needed. Lines that start with # are remarks.

title: Binary Puzzles
subtitle: Discs, rings and pure logic
# author: Your Name
seed: classic           # any text; another seed gives other puzzles

page:
  size: a4              # or letter, a5, 6x9in, 170x240mm, "a4 landscape" ...
  # margins: 15mm
  # ink: color

style:
  theme: modern         # or literary, playful, clear, plain
  symbols: discs        # or digits, xo, sun-moon, star-heart, [A, B]
  shade: true           # the given symbols stand in shaded cells

front: [title, contents, rules, tips]

sections:
  - title: Warming up
    size: 6             # from 4 to 40, or width x height as in 10x14
    level: easy         # beginner, easy, medium, hard, expert or master
    count: 24
    per-page: 6         # leave it out for as many as stay comfortable

  - title: Getting serious
    size: 10
    level: medium
    count: 24

  - title: The long haul
    size: 14
    level: hard
    count: 24

back: [answers]         # or [hints, answers]
