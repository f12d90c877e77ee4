# A booklet to fold and staple. Build it with: binarybook build booklet.yaml
# Print it at actual size on both sides, flipping on the short edge.

title: Binary Puzzles
subtitle: A pocket booklet
seed: booklet           # any text; another seed gives other puzzles

page:
  size: a5              # the finished page: a5 needs A4 sheets, half-letter needs Letter
  printer: booklet
  flip: short           # or long; or manual for all the fronts, then all the backs

style: {theme: modern}

front: [title, rules, tips]

sections:
  - {size: 6, level: easy, count: 18}
  - {size: 8, level: medium, count: 8}
  - {size: 10, level: medium, count: 4}
