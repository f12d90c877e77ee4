kind: newspaper
title: Binary
seed: daily
width: 85mm
from: 2027-01-04
to: 2027-01-31
skip: [2027-01-26]
first-number: 1
week:
  mon: {size: 8, level: easy}
  tue: {size: 10, level: easy}
  wed: {size: 10, level: medium}
  thu: {size: 12, level: medium}
  fri: {size: 12, level: hard}
  sat: {size: 12, level: expert}
formats: [pdf]
