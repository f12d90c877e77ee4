# Worksheets for a class. Build them with: binarybook build classroom.yaml
# That writes classroom.pdf, and the answers in classroom-key.pdf.

kind: worksheet
title: Binary puzzles
set: Week 1             # printed on the sheets; another set gives other puzzles. For a whole term, write sets: 10
seed: classroom         # any text

versions: 4             # four unnamed sheets. For one each, put in its place:
# pupils: class.xlsx    # a list of names, from your school's system or a spreadsheet

page:
  size: a4              # or letter

style:
  theme: modern         # or playful, with suns and moons

sections:               # one pupil's sheet
  - size: 6
    needs: gap          # practises this technique, and prints its tip
    givens: 60%
    count: 3
  - size: 8
    level: easy
    count: 2
