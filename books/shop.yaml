# A download to sell, for buyers to print at home. Build it with: binarybook build shop.yaml
# That writes the puzzles and their answers apart, on A4 and on US Letter, and a picture for the listing.

title: Binary Puzzles
subtitle: To print at home
# author: Your Shop
footer: For personal use only. Please do not copy or resell.
seed: shop              # any text; another seed gives other puzzles

page:
  size: a4
  sides: 1              # no blank pages, and no mirrored margins

style: {theme: modern, dividers: false}
cover: true
front: [rules, tips]

sections:
  - {size: 8, level: easy, count: 24}
  - {size: 10, level: medium, count: 25}
  - {size: 14, level: hard, count: 11}

answers: {file: true}   # in a file of their own
listing: true           # a picture of a few pages

editions:
  letter: {page: {size: letter}, listing: false}
