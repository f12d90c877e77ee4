seed: second
style: {theme: modern}
page: {size: a5}
sections:
  - {title: One, size: 6, count: 3}
  - {title: Two, size: 6, count: 2, givens: 40%, symmetry: rotate}
  - {size: 8, needs: twin, count: 2}
editions:
  letter: {page: {size: letter}}
