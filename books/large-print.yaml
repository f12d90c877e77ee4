# A large-print book: cells of 11 mm or more, and no type under 16 points.
# Build it with: binarybook build large-print.yaml

title: Binary Puzzles
subtitle: Large print
seed: large-print       # any text; another seed gives other puzzles

page:
  size: letter          # or a4

style:
  theme: clear          # for large print in another theme, add large-print: true
  symbols: discs        # or digits, xo

sections:
  - {title: Gentle, size: 6, level: easy, count: 16}
  - {title: Steady, size: 8, level: medium, count: 12}
  - {title: Testing, size: 12, level: hard, count: 8}
