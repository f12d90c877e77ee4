seed: s
page: {size: 6x9in, printer: kdp}
cover: {color: green}
back: [hints, answers]
sections:
  - {title: Mon, size: 8, count: 8, per-page: 1}
  - {title: Tue, size: 8, count: 8, per-page: 1}
