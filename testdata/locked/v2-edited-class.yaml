kind: worksheet
seed: third
set: Week 1
pupils: [Ana, Cy]
sections: [{size: 4, count: 1}]
