# Suns and moons, with = and × between some cells. Build it with: binarybook build signs.yaml

title: Sun, Moon and Signs
subtitle: Binary puzzles with = and ×
seed: signs             # any text; another seed gives other puzzles
# distinct: true        # adds rule 3, no two lines alike; it is off when every section has signs

page:
  size: a5
  ink: color            # or black

style:
  theme: modern         # or literary, playful, clear
  symbols: sun-moon     # or discs, digits, star-heart ...
  color: "#3b4fb8"      # the accent

cover: true             # the first page, when you print at home

front: [title, contents, rules, tips, example]

sections:               # signs: true leaves their number open; signs: 8 gives exactly eight
  - {title: Dawn, size: 6, level: beginner, signs: true, count: 6, per-page: 2}
  - {title: Noon, size: 6, level: easy, signs: true, needs: equal-pair, count: 6, per-page: 2}
  - {title: Dusk, size: 6, level: medium, signs: true, count: 6, per-page: 2}
  - {title: Midnight, size: 8, level: hard, signs: true, count: 6, per-page: 2}

back: [hints, answers]
