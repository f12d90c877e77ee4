// Package press knows what printers demand, checks pages against it, and imposes booklets.
package press

import (
	"fmt"
	"math"
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

const inch, mm = page.Inch, page.MM

// Order is what is asked of a printer.
type Order struct {
	Printer   string // its name in a spec; any other name is a home printer
	Hardcover bool
	Cream     bool
	Colour    bool
	Premium   bool // the better of two kinds of colour
}

// Printer is how a book is printed and bound, and the rules that follow. Lengths are in points.
type Printer struct {
	Name     string
	OnDemand bool             // a service that binds it with a spine and a cover; only then do the limits below apply
	Folded   bool             // two pages to a side, folded and stapled
	Unlisted *problem.Problem // what it prints but will not list in shops
	Multiple int              // of which the page count must be one

	LeastOuter                      float64
	LeastType, LeastLine, LeastTint float64
	SpineTextFrom                   int  // pages
	Bare                            bool // no bookmarks, links or metadata
	PDFX                            bool // it takes only PDF/X-1a
	LastBlank                       bool // it prints its own marks on the last page
	MostBlanks                      int  // in a row; 0 for any number

	order        Order
	hardcover    bool // it binds one, and the sheet is known
	tintIsAdvice bool
	gutters      []gutter
	leastInner   float64 // if not 0, this is the limit, and the gutters are only advice

	// These work in inches.
	trim       func(size) *problem.Problem
	pages      func(size) PageRange
	spine      func(pages float64) float64 // nil if there is no published formula
	spineClear func(spine float64) float64
}

// PageRange is how thin and how thick a book may be.
type PageRange struct {
	Least, Most int
	Condition   *problem.Problem // what narrows the range, such as standard colour
	IfThinner   *problem.Problem // a way round the least
}

// gutter is the inner margin, in inches, for books of up to so many pages.
type gutter struct {
	pages  int
	inches float64
}

// Names lists the printers by their names in a spec.
var Names = []string{"home", "booklet", "kdp", "lulu", "ingram"}

// For returns the rules for an order. Check says whether the printer takes it.
func For(o Order) *Printer {
	p := &Printer{Multiple: 1}
	switch o.Printer {
	case "booklet":
		p = &Printer{Folded: true, Multiple: 4}
	case "kdp":
		p = kdp(o)
	case "lulu":
		p = lulu()
		p.Unlisted = problem.Phrase("lulu-does-not-list")
	case "ingram":
		p = ingram(o)
		p.Unlisted = problem.Phrase("ingram-may-not-list")
	}
	p.order = o
	return p
}

// Bound reports whether the pages are printed on both sides and bound.
func (p *Printer) Bound() bool { return p.OnDemand || p.Folded }

// Gutter returns the margin at the binding that the printer demands, or advises, for a book of so many pages.
func (p *Printer) Gutter(pages int) float64 {
	return p.gutters[slices.IndexFunc(p.gutters, func(g gutter) bool { return pages <= g.pages })].inches * inch
}

// Pages returns how many pages of a size a book may have.
func (p *Printer) Pages(w, h float64) PageRange { return p.pages(size{w / inch, h / inch}) }

// Spine returns the width of a book's spine, or 0 if only the printer's template can tell.
func (p *Printer) Spine(pages int) float64 {
	if p.spine == nil {
		return 0
	}
	return p.spine(float64(pages)) * inch
}

// SpineRange returns the widths between which a book's spine may be right.
func (p *Printer) SpineRange(pages int) (least, most float64) {
	const (
		foldPlay = 0.0625 * inch // what printers allow a fold to stray
		// With no formula, only what no book paper gives is ruled out.
		thinnestPage, thickestPage, coverCard = 0.0015 * inch, 0.005 * inch, 0.06 * inch
	)
	if p.spine == nil {
		return float64(pages) * thinnestPage, float64(pages)*thickestPage + coverCard
	}
	return p.Spine(pages) - foldPlay, p.Spine(pages) + foldPlay
}

// size is a page's width and height, in inches.
type size struct{ w, h float64 }

var a4, a5 = size{8.27, 11.69}, size{5.83, 8.27}

// isOneOf allows for sizes that were rounded between inches and millimetres.
func (s size) isOneOf(listed ...size) bool {
	return slices.ContainsFunc(listed, func(l size) bool { return math.Abs(s.w-l.w) < 0.02 && math.Abs(s.h-l.h) < 0.02 })
}

func (s size) fitsIn(other size) bool { return s.w < other.w+0.005 && s.h < other.h+0.005 }

func (s size) isBetween(least, most size) bool { return least.fitsIn(s) && s.fitsIn(most) }

// Check returns what the printer refuses, or advises against, in its order for pages of a size.
func (p *Printer) Check(w, h float64) (breaches problem.List) {
	switch {
	case !p.order.Hardcover || p.hardcover:
	case p.OnDemand:
		breaches.Add(problem.Fault("hardcover-unknown", "printer", p.Name).For("page.binding"))
	default:
		breaches.Add(problem.Fault("hardcover-at-home").For("page.binding"))
	}
	if !p.OnDemand {
		return breaches
	}
	if p.order.Cream && p.order.Colour {
		breaches.Add(problem.Fault("colour-on-cream", "printer", p.Name).For("page.paper"))
	}
	if p.hardcover && p.order.Colour && !p.order.Premium {
		breaches.Add(problem.Fault("hardcover-needs-premium", "printer", p.Name).For("page.ink"))
	}
	if breach := p.trim(size{w / inch, h / inch}); breach != nil {
		breaches.Add(breach.For("page.size"))
	}
	return breaches
}

func (s size) String() string { return fmt.Sprintf("%.4g × %.4g in", s.w, s.h) }
