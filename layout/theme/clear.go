package theme

import "binarybook/layout/page"

// Clear is for large print: all black, one grid a page. Its zero is slashed, so digits in grids come from Lato.
var _ = add(Look{
	Name: "clear", Order: 4, Cover: "clear",
	Typeface: "atkinson", GridTypeface: "lato", Body: 16, Leading: 1.3, TitleScale: 1.05, NoItalics: true, LargePrint: true,
	Accent: page.Ink{R: 0x12, G: 0x3a, B: 0x8a},
	Grid:   Ruled, RuleTint: 1, Pips: Squares, Caption: Sentence, Art: NoArt, Folio: FootOuter,
	ComfortableCell: 1.25, LargestCell: 2.7, MostPerPage: 1,
})
