seed: v3
answers: {file: true}
back: [hints]
sections:
  - {puzzles: [{size: 6}, {size: 8, level: medium, signs: true}], count: 3, first-date: 2027-01-31}
