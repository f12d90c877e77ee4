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

front: [title, belongs-to, rules, example]

sections:
  - {exercise: lines, title: Two together, size: 4, needs: pair, count: 6}
  - {exercise: lines, title: Mind the gap, size: 6, needs: gap, count: 6}
  - {title: Little stars, size: 4, level: beginner, per-page: 1, secret: Star, before: [secrets]}
  - {title: Rising suns, size: 6, level: beginner, givens: 45%, per-page: 1, secret: Sunny day}
  - {exercise: lines, title: Count them up, size: 6, needs: count, count: 6}
  - {exercise: mistakes, size: 6, count: 3}
  - {title: Over the moon, size: 6, level: easy, givens: 40%, per-page: 1, secret: Well done!}

back: [tracker, certificate, answers]

pages:                  # your own, to list in front, back or before
  secrets:
    title: Secret letters
    text: |
      Each puzzle hides a letter. Solve it first. Then look at its five numbered cells.

      Under the puzzle, it says which picture to look for. Is that picture in a numbered cell? Then its number counts.

      | Number | 16 | 8 | 4 | 2 | 1 |
      | :- | :-: | :-: | :-: | :-: | :-: |
      | Is it there? | no | no | **yes** | no | **yes** |

      Here, 4 and 1 count. So the total is **5**.

      1 is A, 2 is B, 3 is C, 4 is D and 5 is **E**. The page after the puzzles has all the letters.
