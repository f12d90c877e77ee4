package theme

import "binarybook/layout/page"

// plain is for reprints.
var plain = add(Look{Name: "plain", Plain: true, Body: 10.5, Leading: 1.35, TitleScale: 1, Accent: page.Ink{R: 0x1d, G: 0x4e, B: 0x89}})
