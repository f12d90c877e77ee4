# A daily puzzle for a newspaper. Build it with: binarybook build daily.yaml
# Next month: binarybook build daily.yaml --from 2027-02-01 --to 2027-02-28
# Keep daily.lock: it carries the numbers and the last solution from run to run.

kind: newspaper
title: Binary
seed: daily             # any text; another seed gives other puzzles
width: 85mm             # of the slot on your page
# height: 120mm         # if the slot's height is fixed too
style: {theme: modern}

from: 2027-01-04        # year-month-day
to: 2027-01-31
skip: [2027-01-26]      # holidays; also 2027-07-12 to 2027-08-20, or every 12-25
first-number: 1

week:                   # days left out do not appear
  mon: {size: 8, level: easy}
  tue: {size: 10, level: easy}
  wed: {size: 10, level: medium}
  thu: {size: 12, level: medium}
  fri: {size: 12, level: hard}
  sat: {size: 12, level: expert}

formats: [pdf]          # any of pdf, svg, png, html
