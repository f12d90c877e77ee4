seed: signs
sections:
  - {size: 6, signs: true, count: 3}
  - {size: 8, level: hard, signs: 10, count: 2}
  - {size: 6, needs: equal-pair, signs: true, count: 1}
