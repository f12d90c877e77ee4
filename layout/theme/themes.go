package theme

import "binarybook/layout/page"

// looks is the themes, in the order in which they are listed.
var looks = []*Look{
	{ // Plain is the default: small headings and full pages.
		Name: "plain", Cover: "plain",
		Body: 10.5, Leading: 1.35, TitleScale: 1, Compact: true,
		Accent: page.Ink{R: 0x1d, G: 0x4e, B: 0x89},
		Grid:   Ruled, RuleTint: 0.68, Pips: Squares, Caption: Line, Art: NoArt, Folio: HeadRule,
		LargestCell: 2,
	},
	{ // Modern is for most books: black headings, big numerals, and a field of pieces on each divider.
		Name: "modern", Cover: "bold",
		Typeface: "lato-black", Body: 10.5, Leading: 1.4, TitleScale: 1, Capitals: true,
		Accent: page.Ink{R: 0xe0, G: 0x4a, B: 0x32},
		Grid:   Ruled, RuleTint: 0.42, Pips: Dots, Caption: Numeral, Art: Field, Folio: FootWithTitle, Panels: 3,
		Dividers: true, TimeBox: true,
		ComfortableCell: 0.92, LargestCell: 1.5, MostPerPage: 6,
	},
	{ // Literary is for gifts: centred and quiet, with a double frame round each grid.
		Name: "literary", Cover: "pattern",
		Typeface: "vollkorn", Body: 11, Leading: 1.36, TitleScale: 0.98, Centred: true, Capitals: true,
		Accent: page.Ink{R: 0x8c, G: 0x2a, B: 0x2e}, Unshaded: true,
		Grid: DoubleFramed, RuleTint: 0.5, Pips: Dots, Caption: Stacked, Art: Ornament, Folio: HeadAndFoot,
		Dividers:        true,
		ComfortableCell: 0.92, LargestCell: 1.45, MostPerPage: 4,
	},
	{ // Playful is for children: round tiles, pictures for symbols, and the rules on every page.
		Name: "playful", Cover: "playful",
		Typeface: "lexend", Body: 11, Leading: 1.45, TitleScale: 0.92, NoItalics: true,
		Accent: page.Ink{R: 0xee, G: 0x4f, B: 0x6b}, Text: page.Ink{R: 0x1b, G: 0x2a, B: 0x6b}, Symbols: "sun-moon",
		Grid: Tiled, RuleTint: 0.36, Pips: Stars, Caption: Badge, Art: Pair, Folio: FootCentre, Panels: 12, RulesLine: true,
		Dividers: true, SimpleWording: true,
		ComfortableCell: 1.55, LargestCell: 3.4, MostPerPage: 2,
	},
	{ // Clear is for large print: all black, one grid a page. Its zero is slashed, so digits in grids come from Lato.
		Name: "clear", Cover: "clear",
		Typeface: "atkinson", GridTypeface: "lato", Body: 16, Leading: 1.3, TitleScale: 1.05, NoItalics: true, LargePrint: true,
		Accent: page.Ink{R: 0x12, G: 0x3a, B: 0x8a},
		Grid:   Ruled, RuleTint: 1, Pips: Squares, Caption: Sentence, Art: NoArt, Folio: FootOuter,
		ComfortableCell: 1.25, LargestCell: 2.7, MostPerPage: 1,
	},
}
