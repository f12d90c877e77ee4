kind: newspaper
seed: v3
from: 2027-01-08
to: 2027-01-25
skip: [2027-01-16]
width: 96mm
text: {prize: Write to us.}
week:
  mon: {size: 6}
  fri: {size: 6, solution: next-week}
  sat: {width: 260mm, puzzles: [{size: 6}, {size: 8, prize: true}]}
