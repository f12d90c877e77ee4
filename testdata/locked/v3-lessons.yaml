kind: worksheet
seed: v3
pupils: [Ana, Ben, Zoë]
sets:
  - name: One
    sections:
      - {exercise: lines, needs: pair, count: 2}
      - {exercise: mistakes, count: 2}
      - {size: 6, needs: pair, secret: [ox, up]}
  - {name: Two, sections: [{size: 6, signs: true, count: 1}, {exercise: blank}]}
