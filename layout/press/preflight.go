package press

import (
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"binarybook/layout/page"
)

// Breach is a printer's rule that a book breaks.
type Breach struct {
	Key          string // of the spec
	Problem, Fix string
	Advice       bool // the printer advises against it, but prints it
}

// slack forgives rounding.
const slack = 1e-4

// Preflight measures pages as laid out, and returns the first breach of each of the printer's rules.
// Colour is a breach unless it is allowed.
func (p *Printer) Preflight(pages iter.Seq[page.Page], count int, colour bool) []Breach {
	f := &preflight{Printer: p, count: count, seen: map[rule]bool{}}
	coloured := map[*page.Picture]bool{}
	for sheet := range pages {
		f.number++
		m := measure(sheet, coloured)
		if !m.blank {
			f.checkMargins(sheet, m.ink)
		}
		f.checkMarks(m, colour)
		f.checkBlanks(m.blank)
	}
	return f.breaches
}

type preflight struct {
	*Printer
	count, number int // of pages, and of the one being checked
	blanks        int // in a row, up to that one
	seen          map[rule]bool
	breaches      []Breach
}

type rule struct {
	name           string
	margin, advice bool
}

func (f *preflight) report(r rule, found, wanted, fix string) {
	if f.seen[r] {
		return
	}
	key, verb := "page.printer", "needs"
	if r.margin {
		key = "page.margins"
	}
	if r.advice {
		verb = "advises"
	}
	f.seen[r] = true
	f.breaches = append(f.breaches, Breach{key, fmt.Sprintf("page %d has %s; %s %s %s", f.number, found, f.Name, verb, wanted), fix, r.advice})
}

func (f *preflight) checkMargins(sheet page.Page, ink page.Box) {
	check := func(side string, has, least float64, advice bool) {
		if has < least-slack {
			f.report(rule{side, true, advice}, fmt.Sprintf("only %.3f in of %s margin", has/inch, side),
				fmt.Sprintf("%.4g in at %d pages", least/inch, f.count),
				fmt.Sprintf("set the %s margin to %.4gin or more, or leave margins out", side, least/inch))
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
		f.report(rule{name: "type"}, fmt.Sprintf("type of %.1f pt", m.leastType), fmt.Sprintf("%g pt", f.LeastType),
			"put fewer grids on a page, or use larger paper")
	}
	if m.leastLine < f.LeastLine-slack {
		f.report(rule{name: "line"}, fmt.Sprintf("a line of %.2f pt", m.leastLine), fmt.Sprintf("%g pt", f.LeastLine),
			"put fewer grids on a page")
	}
	if m.leastTint < f.LeastTint-slack {
		f.report(rule{name: "tint", advice: f.tintIsAdvice}, fmt.Sprintf("a tint of %.0f%%", 100*m.leastTint),
			fmt.Sprintf("%.0f%%", 100*f.LeastTint), "set shade to false")
	}
	if m.unknown != nil {
		f.report(rule{name: "unknown"}, "an item that cannot be measured", "every item checked", m.unknown.Error())
	}
	if m.colour && !colour {
		f.report(rule{name: "colour"}, "colour", "grey only", "remove the colour")
	}
}

func (f *preflight) checkBlanks(blank bool) {
	if f.blanks++; !blank {
		f.blanks = 0
	}
	if f.MostBlanks > 0 && f.blanks > f.MostBlanks {
		f.report(rule{name: "blank"}, fmt.Sprintf("%d blank pages before it, and is blank", f.blanks-1),
			fmt.Sprintf("at most %d in a row", f.MostBlanks), "add a few puzzles")
	}
	if f.LastBlank && f.number == f.count && !blank {
		f.report(rule{name: "last"}, "print on it", "the last page blank", "add blank to the end of back")
	}
}

// measures is what a page holds at its extremes.
type measures struct {
	ink                             page.Box
	leastType, leastLine, leastTint float64
	blank, colour                   bool
	unknown                         error
	coloured                        map[*page.Picture]bool // of all pages, so that each picture is searched once
}

func measure(p page.Page, coloured map[*page.Picture]bool) measures {
	m := measures{ink: page.Group{Items: p.Items}.Bounds(), leastType: math.Inf(1),
		leastLine: math.Inf(1), leastTint: 1, blank: len(p.Items) == 0, coloured: coloured}
	m.take(p.Items)
	return m
}

func (m *measures) take(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Text:
			m.leastType = min(m.leastType, item.Size)
			m.takeInk(item.Ink)
		case page.Rect:
			if m.leastLine = min(m.leastLine, item.W, item.H); item.Stroke > 0 {
				m.leastLine = min(m.leastLine, item.Stroke)
			}
			m.takeInk(item.Ink)
		case page.Grid:
			m.takeGrid(item)
		case page.Image:
			m.takePicture(item.Picture)
		case page.Dot:
			m.takeInk(item.Ink)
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
	if g.Letters[0] != "" {
		m.leastType = min(m.leastType, g.LetterSize)
	} else if g.Stamps == nil {
		m.leastLine = min(m.leastLine, g.Cell*(page.DiscDiameter-page.HoleDiameter)/2)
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
	if pixels, is := p.Raster.Pixels.(*image.NRGBA); is {
		for v := range slices.Chunk(pixels.Pix, 4) {
			if v[3] > 0 && (v[0] != v[1] || v[1] != v[2]) {
				return true
			}
		}
	}
	return false
}

func (m *measures) takeInk(ink page.Ink) {
	m.colour = m.colour || !ink.IsGrey()
	if ink != page.White {
		m.leastTint = min(m.leastTint, 1-float64(ink.Grey().G)/255)
	}
}
