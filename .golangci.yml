version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, misspell, nilerr, unconvert, unparam, wastedassign]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, centered]
  exclusions:
    rules:
      - {path: _test\.go, linters: [gocritic], text: exitAfterDefer}
formatters:
  enable: [gofmt]
