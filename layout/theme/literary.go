package theme

import "binarybook/layout/page"

// Literary is for gifts: centred and quiet, with a double frame round each grid.
var _ = add(Look{
	Name: "literary", Order: 2, Cover: "pattern",
	Typeface: "vollkorn", Body: 11, Leading: 1.36, TitleScale: 0.98, Centred: true, Capitals: true,
	Accent: page.Ink{R: 0x8c, G: 0x2a, B: 0x2e}, Unshaded: true,
	Grid: DoubleFramed, RuleTint: 0.5, Pips: Dots, Caption: Stacked, Art: Ornament, Folio: HeadAndFoot,
	Dividers:        true,
	ComfortableCell: 0.92, LargestCell: 1.45, MostPerPage: 4,
})
