kind: worksheet
title: Binary puzzles
set: Week 1
seed: classroom
versions: 4

page:
  size: a4
sections:
  - size: 6
    needs: gap
    givens: 60%
    count: 3
  - size: 8
    level: easy
    count: 2
