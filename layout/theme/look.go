// Package theme describes each look that a publication can have, as data. A theme is one entry in themes.go.
package theme

import (
	"slices"

	"binarybook/layout/page"
)

// Look is a theme.
type Look struct {
	Name string

	Typeface     string  // one of fonts/builtin.go; empty for Lato
	GridTypeface string  // for symbols that are letters, if it is another
	Body         float64 // the size of running text on a small page, in points
	Leading      float64 // from line to line, in ems
	TitleScale   float64 // of headings, to even out how large the faces look
	Centred      bool    // headings and title pages
	Capitals     bool    // small labels are in spaced capitals
	NoItalics    bool    // emphasis is bold
	LargePrint   bool    // as if the spec asked for it

	// Compact saves paper: margins and gaps are narrow, answers are small, no page is left blank so that a part
	// starts on the right, and a section's puzzles are shared evenly among its pages.
	Compact bool

	Accent    page.Ink // in colour, unless the spec has its own
	Text      page.Ink // of headings, in colour
	Symbols   string   // one of art.Pairs; empty for discs and rings
	Unshaded  bool     // givens are not shaded unless the spec asks
	Grid      Grid
	RuleTint  float64 // of the lines inside a grid; 1 is solid
	Pips      Pips
	Caption   Caption
	Art       Art
	Folio     Folio
	Panels    float64 // the radius of the tinted box round a tip; 0 for no box
	RulesLine bool    // the rules stand under the puzzles of every page

	SimpleWording     bool   // for children, unless the spec says
	Dividers, TimeBox bool   // unless the spec says
	Cover             string // likewise, the name of a design in layout/cover

	// Cells are counted in the page's usual cell, which is 9 mm on a small page and 11 mm on a large one.
	ComfortableCell float64 // 0 for 8 mm on any page
	LargestCell     float64
	MostPerPage     int // 0 for as many as stay comfortable
}

// Grid is how a puzzle's cells are drawn.
type Grid int

// The kinds of grid.
const (
	Ruled Grid = iota
	DoubleFramed
	Tiled
)

// Pips is how a level is drawn.
type Pips int

// The kinds of pips.
const (
	Squares Pips = iota
	Dots
	Stars
)

// Caption is how a puzzle is numbered.
type Caption int

// The kinds of caption.
const (
	Numeral  Caption = iota // a big one, in a column beside the grid where there is room
	Stacked                 // "No. 49" over the level, centred
	Badge                   // the number in a disc, beside the section's title
	Sentence                // "Puzzle 12", and "Answer on page 112"
	Line                    // the number, the level and "Answer p. 112" in one small line
)

// Art is what adorns title pages and dividers.
type Art int

// The kinds of art.
const (
	NoArt    Art = iota
	Field        // rows of pieces that fade upwards
	Ornament     // three small pieces
	Pair         // the two symbols, large
)

// Folio is where a page's number and the title of its part stand.
type Folio int

// The places of the folio.
const (
	FootWithTitle Folio = iota // both at the outer foot
	HeadAndFoot                // the title in the middle of the head, and the number in the middle of the foot
	FootCentre                 // the number alone
	FootOuter                  // likewise
	HeadRule                   // both in the head, over a rule. A chapter's heading is small, and stands there too
)

// Names lists the themes, the default first.
func Names() (names []string) {
	for _, l := range looks {
		names = append(names, l.Name)
	}
	return names
}

// Named returns a theme. Any other name gives the plain one.
func Named(name string) *Look {
	if at := slices.IndexFunc(looks, func(l *Look) bool { return l.Name == name }); at >= 0 {
		return looks[at]
	}
	return looks[0]
}
