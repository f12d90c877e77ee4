# A daily puzzle with a weekend page. Build it with: binarybook build weekend.yaml
# Next month: binarybook build weekend.yaml --from 2027-02-01 --to 2027-02-28
# Keep weekend.lock: it carries the numbers and the solutions still to come from run to run.

kind: newspaper
title: Binary
seed: weekend           # any text; another seed gives other puzzles
width: 96mm             # of the slot on a weekday
height: 120mm
style: {theme: modern}

from: 2027-01-04        # year-month-day
to: 2027-01-31
first-number: 1

week:                   # days left out do not appear
  mon: {size: 8, level: easy}
  tue: {size: 10, level: easy}
  wed: {size: 10, level: medium}
  thu: {size: 12, level: medium}
  fri: {size: 12, level: hard}
  sat:
    title: Weekend Binary
    width: 260mm
    height: 170mm
    solution: next-week # on the next weekend page
    puzzles:
      - {size: 6, title: Warm up}
      - {size: 8, level: medium, title: Next step}
      - {size: 14, level: hard, prize: true}

text:
  prize: Send the total to puzzles@example.com by Thursday.

formats: [pdf]          # any of pdf, svg, png, html
