kind: worksheet
seed: s
set: Week 1
pupils: [Finn Gray]
sections: [{size: 6, count: 1}]
