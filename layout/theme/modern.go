package theme

import "binarybook/layout/page"

// Modern is for most books: black headings, big numerals, and a field of pieces on each divider.
var _ = add(Look{
	Name: "modern", Order: 1, Cover: "bold",
	Typeface: "lato-black", Body: 10.5, Leading: 1.4, TitleScale: 1, Capitals: true,
	Accent: page.Ink{R: 0xe0, G: 0x4a, B: 0x32},
	Grid:   Ruled, RuleTint: 0.42, Pips: Dots, Caption: Numeral, Art: Field, Folio: FootWithTitle, Panels: 3,
	Dividers: true, TimeBox: true,
	ComfortableCell: 0.92, LargestCell: 1.5, MostPerPage: 6,
})
