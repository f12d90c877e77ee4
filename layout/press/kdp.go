package press

import (
	"math"

	"binarybook/internal/problem"
)

// kdpStock is a paper and an ink.
type kdpStock struct {
	thickness  float64 // of a page, in inches
	leastPages int
	mostPages  [4]int // by kdpSizeClass
}

var (
	kdpWhite    = kdpStock{0.002252, 24, [4]int{828, 800, 590, 780}}
	kdpCream    = kdpStock{0.0025, 24, [4]int{776, 750, 550, 730}}
	kdpStandard = kdpStock{0.002252, 72, [4]int{600, 600, 600, 0}}
	kdpPremium  = kdpStock{0.002347, 24, [4]int{828, 800, 590, 590}}
)

func kdpStockFor(o Order) kdpStock {
	switch {
	case o.Colour && o.Premium:
		return kdpPremium
	case o.Colour:
		return kdpStandard
	case o.Cream:
		return kdpCream
	}
	return kdpWhite
}

// kdpSizeClass counts: up to 8 by 10, 8.25 wide, 8.5 wide, A4. A size between two counts as the larger.
func kdpSizeClass(s size) int {
	switch {
	case s.isOneOf(a4):
		return 3
	case s.fitsIn(size{8, 10}):
		return 0
	case s.fitsIn(size{8.25, a4.h}):
		return 1
	}
	return 2
}

func kdp(o Order) *Printer {
	stock := kdpStockFor(o)
	p := &Printer{
		Name: "KDP", OnDemand: true, Multiple: 2,
		LeastOuter: 0.25 * inch, LeastType: 7, LeastLine: 0.75, LeastTint: 0.10,
		SpineTextFrom: 80, Bare: true, MostBlanks: 2,
		gutters: []gutter{{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {math.MaxInt, 0.875}},
		trim:    stock.trim, pages: stock.pages,
		spine: func(pages float64) float64 { return pages * stock.thickness },
	}
	if o.Hardcover {
		const boards = 4.8 * mm / inch
		p.hardcover, p.trim = true, kdpHardcoverTrim
		p.pages = func(size) PageRange {
			return PageRange{Least: 75, Most: 550, Condition: problem.Phrase("in-hardcover")}
		}
		p.spine = func(pages float64) float64 { return pages*stock.thickness + boards }
	}
	return p
}

func (k kdpStock) trim(s size) *problem.Problem {
	switch {
	case !s.isBetween(size{4, 6}, size{8.5, a4.h}):
		return problem.Fault("kdp-size", "size", s)
	case k.mostPages[kdpSizeClass(s)] == 0:
		return problem.Fault("kdp-size-in-colour", "size", s)
	}
	return nil
}

func (k kdpStock) pages(s size) PageRange {
	r := PageRange{Least: k.leastPages, Most: k.mostPages[kdpSizeClass(s)]}
	switch k {
	case kdpStandard:
		r.Condition = problem.Phrase("in-standard-colour")
	case kdpCream:
		r.Condition = problem.Phrase("on-cream-paper")
	}
	if k.leastPages > kdpPremium.leastPages {
		r.IfThinner = problem.Phrase("or-premium-colour")
	}
	return r
}

func kdpHardcoverTrim(s size) *problem.Problem {
	if s.isOneOf(size{5.5, 8.5}, size{6, 9}, size{6.14, 9.21}, size{7, 10}, size{8.25, 11}) {
		return nil
	}
	return problem.Fault("kdp-hardcover-size", "size", s)
}
