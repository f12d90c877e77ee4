seed: v3
sections:
  - {exercise: lines, needs: count, count: 2}
  - {size: 4, secret: Hi!}
  - {size: 8, level: master, count: 2}
back: [hints, answers]
