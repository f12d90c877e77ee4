package theme

import "binarybook/layout/page"

// Playful is for children: round tiles, pictures for symbols, and the rules on every page.
var _ = add(Look{
	Name: "playful", Order: 3, Cover: "playful",
	Typeface: "lexend", Body: 11, Leading: 1.45, TitleScale: 0.92, NoItalics: true,
	Accent: page.Ink{R: 0xee, G: 0x4f, B: 0x6b}, Text: page.Ink{R: 0x1b, G: 0x2a, B: 0x6b}, Symbols: "sun-moon",
	Grid: Tiled, RuleTint: 0.36, Pips: Stars, Caption: Badge, Art: Pair, Folio: FootCentre, Panels: 12, RulesLine: true,
	Dividers:        true,
	ComfortableCell: 1.55, LargestCell: 3.4, MostPerPage: 2,
})
