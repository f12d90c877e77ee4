# A paperback for Amazon KDP. Build it with: binarybook build paperback.yaml
# That writes paperback.pdf, paperback-cover.pdf, a picture of the front for your listing,
# and a lock that keeps the puzzles for reprints.

title: Binary Puzzles
subtitle: Discs, rings and pure logic
volume: 1
# author: Your Name
seed: paperback         # any text; another seed gives other puzzles
# copyright: ...        # your own text, in place of a © line with the author's name
# isbn: 978-...         # if you have your own; its check digit is tested
# avoid: [paperback.lock]  # in a sequel's own spec: no puzzle of this volume recurs

page:
  size: 6x9in
  printer: kdp          # or lulu, ingram
  paper: white          # or cream

style:
  theme: modern         # or literary, playful, clear

front: [title, copyright, contents, rules, tips, example]

sections:
  - {size: 6, level: easy, count: 48}
  - {size: 8, level: medium, count: 48}
  - {size: 10, level: medium, count: 48}
  - {size: 10, level: hard, count: 48}
  - {size: 12, level: expert, count: 24}

back: [hints, answers]

cover:
  design: bold          # or pattern, playful, clear, plain; leave it out for the theme's own
  color: "#142558"      # in quotes; a series can keep its design and change this
  accent: "#ffc93c"
  # barcode: true       # from your own ISBN; KDP otherwise adds one
  blurb: |              # bullets that say what the book holds are added, unless you write your own
    Every puzzle here has exactly one answer, and is graded by the reasoning that it really takes.
