title: Binary Puzzles
subtitle: A pocket booklet
seed: booklet
page:
  size: a5
  printer: booklet
  flip: short
front: [title, rules, tips]
sections:
  - {size: 6, level: easy, count: 18}
  - {size: 8, level: medium, count: 8}
  - {size: 10, level: medium, count: 4}
