package press

import (
	"iter"
	"math"
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// slack forgives rounding.
const slack = 1e-4

// Preflight measures pages as laid out, and returns the first breach of each of the printer's rules.
// Colour is a breach unless it is allowed.
func (p *Printer) Preflight(pages iter.Seq[page.Page], count int, colour bool) problem.List {
	f := &preflight{Printer: p, count: count, seen: map[rule]bool{}}
	coloured := map[*page.Picture]bool{}
	for sheet := range pages {
		f.number++
		blank := len(sheet.Items) == 0
		if !blank {
			f.checkMargins(sheet)
		}
		m := measures{leastType: math.Inf(1), leastLine: math.Inf(1), leastTint: 1, coloured: coloured}
		m.take(sheet.Items)
		f.checkMarks(m, colour)
		f.checkBlanks(blank)
	}
	return f.breaches
}

type preflight struct {
	*Printer
	count, number int // of pages, and of the one being checked
	blanks        int // in a row, up to that one
	seen          map[rule]bool
	breaches      problem.List
}

// rule tells one breach from another.
type rule struct {
	code       string
	side       any // of a margin
	adviceOnly bool
}

// report adds the first breach of a rule: what the page has, and what the printer wants.
func (f *preflight) report(key string, adviceOnly bool, found, wanted *problem.Problem) {
	r := rule{found.Code, found.Values["side"], adviceOnly}
	if f.seen[r] {
		return
	}
	f.seen[r] = true
	breach := problem.Fault("printer-needs", "page", f.number, "found", found, "printer", f.Name, "wanted", wanted)
	if adviceOnly {
		breach = problem.Warning("printer-advises", "page", f.number, "found", found, "printer", f.Name, "wanted", wanted)
	}
	f.breaches.Add(breach.For(key))
}

func (f *preflight) checkMargins(sheet page.Page) {
	ink := page.Group{Items: sheet.Items}.Bounds()
	check := func(side string, has, least float64, advice bool) {
		if has < least-slack {
			f.report("page.margins", advice, problem.Phrase("thin-margin", "margin", has/inch, "side", side, "least", least/inch),
				problem.Phrase("least-margin", "least", least/inch, "pages", f.count))
		}
	}
	inner, outer := ink.X, sheet.W-ink.Right()
	if f.number%2 == 0 {
		inner, outer = outer, inner
	}
	if f.leastInner > 0 && inner < f.leastInner-slack {
		check("inner", inner, f.leastInner, false)
	} else {
		check("inner", inner, f.Gutter(f.count), f.leastInner > 0)
	}
	check("outer", outer, f.LeastOuter, false)
	check("top", ink.Y, f.LeastOuter, false)
	check("bottom", sheet.H-ink.Bottom(), f.LeastOuter, false)
}

func (f *preflight) checkMarks(m measures, colour bool) {
	if m.leastType < f.LeastType-slack {
		f.report("page.printer", false, problem.Phrase("small-type", "size", m.leastType), problem.Phrase("least-points", "least", f.LeastType))
	}
	if m.leastLine < f.LeastLine-slack {
		f.report("page.printer", false, problem.Phrase("thin-line", "size", m.leastLine), problem.Phrase("least-points", "least", f.LeastLine))
	}
	if m.leastTint < f.LeastTint-slack {
		f.report("page.printer", f.tintIsAdvice,
			problem.Phrase("pale-tint", "percent", 100*m.leastTint), problem.Phrase("least-tint", "percent", 100*f.LeastTint))
	}
	if m.unknown != nil {
		f.report("page.printer", false, problem.Phrase("unmeasured-item", "cause", m.unknown), problem.Phrase("all-measured"))
	}
	if m.colour && !colour {
		f.report("page.printer", false, problem.Phrase("colour-on-page"), problem.Phrase("grey-only"))
	}
}

func (f *preflight) checkBlanks(blank bool) {
	f.blanks++
	if !blank {
		f.blanks = 0
	}
	if f.MostBlanks > 0 && f.blanks > f.MostBlanks {
		f.report("page.printer", false, problem.Phrase("blank-run", "count", f.blanks-1), problem.Phrase("most-blanks", "most", f.MostBlanks))
	}
	if f.LastBlank && f.number == f.count && !blank {
		f.report("page.printer", false, problem.Phrase("print-on-last-page"), problem.Phrase("last-page-blank"))
	}
}

// measures is what a page holds at its extremes.
type measures struct {
	leastType, leastLine, leastTint float64
	colour                          bool
	unknown                         error
	coloured                        map[*page.Picture]bool // of all pages, so that each picture is searched once
}

func (m *measures) take(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Text:
			m.leastType = min(m.leastType, item.Size)
			m.takeInk(item.Ink)
		case page.Rect:
			m.leastLine = min(m.leastLine, item.W, item.H)
			if item.Stroke > 0 {
				m.leastLine = min(m.leastLine, item.Stroke)
			}
			m.takeInk(item.Ink)
		case page.Grid:
			m.takeGrid(item)
		case page.Image:
			m.takePicture(item.Picture)
		case page.Polygon:
			m.takeInk(item.Ink)
		case page.Group:
			m.take(item.Items)
		case page.Link: // it prints nothing
		default:
			m.unknown = page.Unknown(item)
		}
	}
}

func (m *measures) takeGrid(g page.Grid) {
	m.takeInk(g.Shade)
	if g.Rule > 0 {
		m.leastLine = min(m.leastLine, g.Rule)
		m.takeInk(g.RuleInk)
	}
	if g.Frame > 0 {
		m.leastLine = min(m.leastLine, g.Frame)
		m.takeInk(g.FrameInk)
	}
	for _, stamp := range g.Stamps {
		m.takePicture(stamp.Picture)
	}
}

// takePicture looks only for colour: the printers' least line and tint are not meant for pictures.
func (m *measures) takePicture(p *page.Picture) {
	if _, known := m.coloured[p]; !known {
		m.coloured[p] = hasColour(p)
	}
	m.colour = m.colour || m.coloured[p]
}

func hasColour(p *page.Picture) bool {
	if p.Raster == nil {
		return slices.ContainsFunc(p.Layers, func(l page.Layer) bool { return !l.Ink.IsGrey() })
	}
	return p.Raster.Colour
}

func (m *measures) takeInk(ink page.Ink) {
	m.colour = m.colour || !ink.IsGrey()
	if ink != page.White {
		m.leastTint = min(m.leastTint, 1-float64(ink.Grey().G)/255)
	}
}
