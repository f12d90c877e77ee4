kind: worksheet
seed: locked
set: Week 1
distinct: false
pupils: [Zoë, Ben, Ben]
sections: [{size: 6, count: 2}]
