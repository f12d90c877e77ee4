version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, lll, nilerr, unconvert, unparam, wastedassign]
  settings:
    lll: {line-length: 140, tab-width: 1}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
