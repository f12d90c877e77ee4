version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, nilerr, unconvert, unparam, wastedassign]
formatters:
  enable: [gofmt]
