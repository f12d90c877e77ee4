package press

import (
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"binarybook/layout/internal/page"
)

// Breach is a printer's rule that a page breaks.
type Breach struct {
	Problem, Fix string
	Margin       bool // it is about the margins
}

// Preflight measures pages as laid out, and returns the first breach of each of the printer's rules.
// Colour is a breach unless it is allowed.
func (p *Printer) Preflight(pages iter.Seq[page.Page], count int, colour bool) (breaches []Breach) {
	const slack = 1e-4
	seen := map[string]bool{}
	coloured := map[*page.Picture]bool{}
	number, blanks := 0, 0
	report := func(rule, found, needs, fix string, margin bool) {
		if !seen[rule] {
			seen[rule] = true
			breaches = append(breaches, Breach{fmt.Sprintf("page %d has %s; %s needs %s", number, found, p.Name, needs), fix, margin})
		}
	}
	for sheet := range pages {
		number++
		m := measure(sheet, coloured)
		inner, outer := m.ink.X, sheet.W-m.ink.Right()
		if number%2 == 0 {
			inner, outer = outer, inner
		}
		for _, side := range []struct {
			name       string
			has, least float64
		}{{"inner", inner, p.LeastInner(count)}, {"outer", outer, p.LeastOuter}, {"top", m.ink.Y, p.LeastOuter},
			{"bottom", sheet.H - m.ink.Bottom(), p.LeastOuter}} {
			if !m.blank && side.has < side.least-slack {
				report(side.name, fmt.Sprintf("only %.3f in of %s margin", side.has/inch, side.name),
					fmt.Sprintf("%g in at %d pages", side.least/inch, count),
					fmt.Sprintf("set the %s margin to %gin or more, or leave margins out", side.name, side.least/inch), true)
			}
		}
		if m.leastType < p.LeastType-slack {
			report("type", fmt.Sprintf("type of %.1f pt", m.leastType), fmt.Sprintf("%g pt", p.LeastType),
				"put fewer grids on a page, or use larger paper", false)
		}
		if m.leastLine < p.LeastLine-slack {
			report("line", fmt.Sprintf("a line of %.2f pt", m.leastLine), fmt.Sprintf("%g pt", p.LeastLine), "put fewer grids on a page", false)
		}
		if m.leastTint < p.LeastTint-slack {
			report("tint", fmt.Sprintf("a tint of %.0f%%", 100*m.leastTint), fmt.Sprintf("%.0f%%", 100*p.LeastTint), "set shade to false", false)
		}
		if m.unknown != nil {
			report("unknown", "an item that cannot be measured", "every item checked", m.unknown.Error(), false)
		}
		if m.colour && !colour {
			report("colour", "colour", "grey only", "remove the colour", false)
		}
		if blanks++; !m.blank {
			blanks = 0
		}
		if p.MostBlanks > 0 && blanks > p.MostBlanks {
			report("blank", fmt.Sprintf("%d blank pages before it, and is blank", blanks-1),
				fmt.Sprintf("at most %d in a row", p.MostBlanks), "add a few puzzles", false)
		}
	}
	return breaches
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
