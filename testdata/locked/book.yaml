title: Locked
sections:
  - {size: 6, count: 3}
  - {size: 7x9, level: hard, count: 2, givens: 35%, symmetry: mirror}
  - {size: 6, needs: gap, count: 1}
  - {size: 6, count: 2}
