package model

import (
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/page"
	"binarybook/layout/press"
)

// Paper is the page and the press that it is for.
type Paper struct {
	Width, Height float64            // 0 for A4
	Margins       map[string]float64 // top, bottom, inner and outer; those left out suit the size and the printer
	Printer       string             // booklet, kdp, lulu or ingram; anything else is a home printer
	Cream         bool
	Color         bool // the ink is colour, and not black alone
	Premium       bool // with Color, at KDP: its premium colour
	Hardcover     bool
	OneSided      bool   // so every page is a right-hand one
	PDFX          bool   // write PDF/X-1a, even if the printer does not demand it
	Flip          string // for a booklet: long, manual or manual-reversed; anything else is short
}

const mm, inch = page.MM, page.Inch

// PaperSize is an upright paper that has a name.
type PaperSize struct {
	Name          string
	Width, Height float64
}

// PaperSizes are the named sizes, smallest first.
var PaperSizes = []PaperSize{
	{"a6", 105 * mm, 148 * mm}, {"half-letter", 5.5 * inch, 8.5 * inch}, {"a5", 148 * mm, 210 * mm}, {"b5", 176 * mm, 250 * mm},
	{"letter", 8.5 * inch, 11 * inch}, {"a4", 210 * mm, 297 * mm}, {"legal", 8.5 * inch, 14 * inch}, {"a3", 297 * mm, 420 * mm},
}

// Printers lists the names that Paper.Printer takes.
func Printers() []string { return slices.Clone(press.Names) }

// PrinterOf returns the rules for a paper.
func PrinterOf(p Paper) *press.Printer {
	return press.For(press.Order{Printer: p.Printer, Hardcover: p.Hardcover, Cream: p.Cream, Colour: p.Color, Premium: p.Premium})
}

// OnDemand reports whether the printer is a service that binds the book with a spine and a cover.
func (p Paper) OnDemand() bool { return PrinterOf(p).OnDemand }

// Folded reports whether the book is a booklet, printed two pages to a side.
func (p Paper) Folded() bool { return PrinterOf(p).Folded }

// Sized returns the paper, as A4 if it has no size.
func Sized(p Paper) Paper {
	if p.Width == 0 {
		p.Width, p.Height = 210*mm, 297*mm
	}
	return p
}

// Margins are the blank edges of a page. Inner is at the binding.
type Margins struct{ Top, Bottom, Inner, Outer float64 }

// MarginsFor returns the margins for a book of so many pages.
func MarginsFor(p Paper, pages int) Margins {
	return marginsFrom(p, pages, min(16*mm, max(8*mm, 0.066*min(p.Width, p.Height))))
}

// WideMarginsFor is MarginsFor with more air.
func WideMarginsFor(p Paper, pages int) Margins {
	return marginsFrom(p, pages, min(17*mm, max(8*mm, 0.076*min(p.Width, p.Height))))
}

func marginsFrom(p Paper, pages int, usual float64) Margins {
	inner := usual + 2*mm
	if p.OneSided {
		inner = usual
	}
	if printer := PrinterOf(p); printer.OnDemand {
		// The printer's least is enough to print, but not to write in a grid beside a glued spine.
		inner = max(inner, printer.Gutter(pages)+inch/8, 0.625*inch)
		usual = max(usual, printer.LeastOuter+0.02*inch)
	}
	pick := func(side string, automatic float64) float64 {
		if chosen, ok := p.Margins[side]; ok {
			return chosen
		}
		return automatic
	}
	return Margins{pick("top", usual), pick("bottom", usual), pick("inner", inner), pick("outer", usual)}
}

// IsRecto reports whether a page, counted from 1, is a right-hand one.
func (p Paper) IsRecto(number int) bool { return p.OneSided || number%2 == 1 }

// Live returns the part of a page, counted from 1, that lies inside the margins.
func Live(p Paper, m Margins, number int) page.Box {
	box := page.Box{X: m.Inner, Y: m.Top, W: p.Width - m.Inner - m.Outer, H: p.Height - m.Top - m.Bottom}
	if !p.IsRecto(number) {
		box.X = m.Outer
	}
	return box
}

// CheckRoom reports margins that leave too little of the page to print on.
func CheckRoom(live page.Box) *problem.Problem {
	const least = 55 * mm
	if min(live.W, live.H) >= least {
		return nil
	}
	return problem.Fault("margins-leave-too-little", "width", max(0, live.W/mm), "height", max(0, live.H/mm), "least", least/mm).
		For("page.margins")
}
