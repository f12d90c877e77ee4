kind: newspaper
seed: locked
from: 2027-01-04
to: 2027-01-12
first-number: 7
week: {mon: {size: 6}, tue: {size: 8, level: hard}}
