kind: newspaper
seed: second
width: 96mm
height: 120mm
from: 2027-01-04
to: 2027-01-13
skip: [every 01-06]
week: {mon: {size: 6}, wed: {size: 8, level: medium}, sat: {size: 8, title: Weekend}}
editions:
  sister: {width: 62mm, height: 100mm}
