package theme

import "binarybook/layout/page"

// plain is the default: small headings and full pages.
var plain = add(Look{
	Name: "plain", Cover: "plain",
	Body: 10.5, Leading: 1.35, TitleScale: 1, Compact: true,
	Accent: page.Ink{R: 0x1d, G: 0x4e, B: 0x89},
	Grid:   Ruled, RuleTint: 0.68, Pips: Squares, Caption: Line, Art: NoArt, Folio: HeadRule,
	LargestCell: 2,
})
