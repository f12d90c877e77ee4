kind: worksheet
seed: second
sets: 2
groups:
  red: {sections: [{size: 6, level: beginner, count: 1}], pupils: [Ana, Ben]}
  blue: {sections: [{size: 8, count: 2}], pupils: [Zoë]}
