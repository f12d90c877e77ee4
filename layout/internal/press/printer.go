// Package press knows what printers demand, checks pages against it, and imposes booklets.
package press

import (
	"cmp"
	"math"

	"binarybook/layout/internal/page"
)

const inch = page.Inch

// Printer is how a book is printed and bound, and the rules that follow. Lengths are in points.
type Printer struct {
	Name     string
	OnDemand bool // a service that binds it with a spine and a cover; only then do the limits below apply
	Folded   bool // two pages to a side, folded and stapled
	Multiple int  // of which the page count must be one

	LeastPages                      int
	LeastOuter                      float64
	LeastType, LeastLine, LeastTint float64
	SpineTextFrom                   int  // pages
	Bare                            bool // no bookmarks, links or metadata
	MostBlanks                      int  // in a row; 0 for any number

	gutters   []gutter
	mostPages func(w, h float64, cream bool) int
	spine     func(pages float64, cream bool) float64
	trim      func(w, h float64) bool
	Trims     string // the sizes that it takes, in words
	MoreTrims bool   // it has a longer list of its own
}

// gutter is the least inner margin, in inches, for books of up to so many pages.
type gutter struct {
	pages  int
	inches float64
}

// Names lists the printers by their names in a spec.
var Names = []string{"home", "booklet", "kdp", "lulu"}

// Named returns a printer by its name in a spec. Any other name is a home printer.
func Named(name string) *Printer { return cmp.Or(printers[name], printers["home"]) }

// Bound reports whether the pages are printed on both sides and bound.
func (p *Printer) Bound() bool { return p.OnDemand || p.Folded }

var printers = map[string]*Printer{
	"home":    {Multiple: 1},
	"booklet": {Folded: true, Multiple: 4},
	"kdp": {
		Name: "KDP", OnDemand: true, Multiple: 2,
		LeastPages: 24, LeastOuter: 0.25 * inch, LeastType: 7, LeastLine: 0.75, LeastTint: 0.10,
		SpineTextFrom: 80, Bare: true, MostBlanks: 2,
		gutters:   []gutter{{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {math.MaxInt, 0.875}},
		mostPages: kdpMostPages,
		spine: func(pages float64, cream bool) float64 {
			if cream {
				return pages * 0.0025
			}
			return pages * 0.002252
		},
		trim:  func(w, h float64) bool { return w > 3.995 && w < 8.505 && h > 5.995 && h < 11.695 },
		Trims: "4 to 8.5 in wide and 6 to 11.69 in high, such as 6x9in or 8.5x11in",
	},
	"lulu": {
		Name: "Lulu", OnDemand: true, Multiple: 2,
		LeastPages: 32, LeastOuter: 0.5 * inch, LeastTint: 0.20, SpineTextFrom: 81,
		gutters:   []gutter{{59, 0.5}, {150, 0.625}, {399, 1}, {600, 1.125}, {math.MaxInt, 1.25}},
		mostPages: func(float64, float64, bool) int { return 800 },
		spine:     func(pages float64, _ bool) float64 { return pages/444 + 0.06 },
		trim: func(w, h float64) bool {
			return near(w, h, 6, 9) || near(w, h, 8.5, 11) || near(w, h, 5.83, 8.27) || near(w, h, 8.27, 11.69)
		},
		Trims: "6x9in, 8.5x11in, a5 or a4", MoreTrims: true,
	},
}

func near(w, h, width, height float64) bool {
	return math.Abs(w-width) < 0.02 && math.Abs(h-height) < 0.02
}

func kdpMostPages(w, h float64, cream bool) int {
	most := [2]int{828, 776}
	switch {
	case near(w, h, 8.5, 11), near(w, h, 8.5, 8.5):
		most = [2]int{590, 550}
	case near(w, h, 8.27, 11.69):
		most = [2]int{780, 730}
	}
	if cream {
		return most[1]
	}
	return most[0]
}

// LeastInner returns the least margin at the binding of a book of so many pages.
func (p *Printer) LeastInner(pages int) float64 {
	i := 0
	for pages > p.gutters[i].pages {
		i++
	}
	return p.gutters[i].inches * inch
}

// MostPages returns how thick a book of a size may be.
func (p *Printer) MostPages(w, h float64, cream bool) int { return p.mostPages(w/inch, h/inch, cream) }

// Spine returns the width of a book's spine.
func (p *Printer) Spine(pages int, cream bool) float64 { return p.spine(float64(pages), cream) * inch }

// Takes reports whether a page size is known to be on the printer's list.
func (p *Printer) Takes(w, h float64) bool { return p.trim(w/inch, h/inch) }
