package press

import "math"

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
		spine:      func(pages float64) float64 { return pages * stock.thickness },
		spineClear: func(float64) float64 { return 0.0625 },
	}
	if o.Hardcover {
		const boards = 4.8 * mm / inch
		p.hardcover, p.trim = true, kdpHardcoverTrim
		p.pages = func(float64, float64) PageRange { return PageRange{Least: 75, Most: 550, Condition: " in a hardcover"} }
		p.spine = func(pages float64) float64 { return pages*stock.thickness + boards }
	}
	return p
}

func (k kdpStock) trim(w, h float64) *Breach {
	switch s := (size{w, h}); {
	case !s.isBetween(size{4, 6}, size{8.5, a4.h}):
		return s.refusal("KDP does not print pages of %s", "use a page 4 to 8.5 in wide and 6 to 11.69 in high, such as 6x9in or 8.5x11in")
	case k.mostPages[kdpSizeClass(s)] == 0:
		return s.refusal("KDP does not print pages of %s in standard colour", "set ink: premium-color, or size: 8.5x11in")
	}
	return nil
}

func (k kdpStock) pages(w, h float64) PageRange {
	r := PageRange{Least: k.leastPages, Most: k.mostPages[kdpSizeClass(size{w, h})]}
	switch k {
	case kdpStandard:
		r.Condition = " in standard colour"
	case kdpCream:
		r.Condition = " on cream paper"
	}
	if k.leastPages > kdpPremium.leastPages {
		r.IfThinner = ", or set ink: premium-color"
	}
	return r
}

func kdpHardcoverTrim(w, h float64) *Breach {
	s := size{w, h}
	if s.isOneOf(size{5.5, 8.5}, size{6, 9}, size{6.14, 9.21}, size{7, 10}, size{8.25, 11}) {
		return nil
	}
	return s.refusal("KDP does not bind a hardcover of %s", "use 5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in or 8.25x11in")
}
