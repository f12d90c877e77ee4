# A book for children, in colour. Build it with: binarybook build children.yaml

title: Suns and Moons
subtitle: Logic puzzles for clever kids
seed: children          # any text; another seed gives other puzzles

page:
  size: letter          # or a4
  ink: color            # or black

style:
  theme: playful
  symbols: sun-moon     # or star-heart, fish-shell, snowflake-tree, [🐱, 🐶], [cat.png, dog.png]

cover:                  # the first page, when you print at home
  badge: Ages 6–9

front: [title, belongs-to, rules, tips]

sections:
  - {title: Little stars, size: 4, level: beginner, count: 7, per-page: 1}
  - {title: Rising suns, size: 6, level: beginner, givens: 45%, count: 7}
  - {title: Over the moon, size: 6, level: easy, count: 7}

back: [tracker, well-done, answers]

pages:                  # your own, to list in front or back
  well-done:
    align: center
    text: |
      # Well done!

      You have solved every puzzle in this book, and you never had to guess.

      Can you make one up for a friend?
