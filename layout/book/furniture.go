package book

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// This file is what a theme puts round the body of a page: headings, running titles and folios.

func (p *Plan) folioPen() flow.Pen {
	pen := p.theme.Small().Inked(p.theme.Palette.Heading)
	switch p.theme.Look.Folio {
	case theme.HeadAndFoot:
		return pen
	case theme.FootCentre: // it stands alone
		return pen.Scaled(1.15).Bold()
	}
	return pen.Bold()
}

func (p *Plan) liveOf(number int) page.Box {
	return p.theme.Furniture.OverFooter(model.Live(p.book.Paper, p.Margins, number))
}

// outerSide is that of a page's folio.
func (p *Plan) outerSide(number int) flow.Align {
	if p.book.Paper.IsRecto(number) {
		return flow.End
	}
	return flow.Start
}

// bodyOf returns the part of a page, counted from 1, that lies inside its margins, its running title and its folio.
func (p *Plan) bodyOf(number int) page.Box {
	box := p.liveOf(number)
	if p.theme.Look.Folio == theme.HeadRule {
		return box.Below(p.ruledHeadHeight())
	}
	overFolio := (5.5 + 1.5*p.theme.Roomy) * mm
	box.H -= p.folioPen().LineHeight() + overFolio
	head := (2.1 + max(0, p.theme.Roomy)) * mm // for the line of a numeral that is set flush with a grid
	if p.theme.Look.Folio == theme.HeadAndFoot {
		head = p.theme.Small().LineHeight() + 4*mm
	}
	return box.Below(head)
}

// drawFurniture draws a page's folio and its running title. A theme without running titles still has those that say what is on the page.
func (p *Plan) drawFurniture(sheet *page.Page, c *chapter, number int) {
	t, live := p.theme, p.liveOf(number)
	folio, outer := p.folioPen().Label(strconv.Itoa(number)), p.outerSide(number)
	title := c.title
	if c.running != nil {
		title = c.running(number)
	}
	if t.Look.Folio == theme.HeadRule {
		p.drawRuledHead(sheet, c, title, number)
		return
	}
	const titleSize = 7
	pen, title := t.Eyebrow(title, titleSize)
	pen = t.Quiet(pen)
	pen.Style = t.Small().Style
	gap := 1.3 * pen.Size
	footTitle := func(width float64) flow.Block {
		return pen.Clipped(title, width).Moved(0, p.folioPen().Baseline()-pen.Baseline())
	}
	switch t.Look.Folio {
	case theme.HeadAndFoot:
		outer = flow.Middle
		if number != c.first || c.opening.H == 0 {
			pen.Clipped(title, live.W).Centered(live.W).Draw(sheet, live.X, live.Y)
		}
	case theme.FootCentre:
		if c.running != nil {
			label := footTitle((live.W-folio.W)/2 - gap)
			label.Aligned(live.W, outer).Draw(sheet, live.X, live.Bottom()-folio.H)
		}
		outer = flow.Middle
	case theme.FootOuter, theme.FootWithTitle:
		if t.Look.Folio == theme.FootOuter && c.running == nil {
			break
		}
		label := footTitle(live.W - folio.W - gap)
		folio.H = max(folio.H, label.H)
		if outer == flow.End {
			folio = flow.Row(gap, flow.Start, label, folio)
		} else {
			folio = flow.Row(gap, flow.Start, folio, label)
		}
	}
	folio.Aligned(live.W, outer).Draw(sheet, live.X, live.Bottom()-folio.H)
}

// heading is the opening of a chapter: its title, and under that a note, if there is one.
func (p *Plan) heading(title, note string) flow.Block {
	t, w := p.theme, p.live.W
	if t.Look.Folio == theme.HeadRule {
		return p.ruledHeading(title, note)
	}
	const titleSize, ruleWeight = 26, 2.5
	pen, tallest := t.Display(titleSize), p.live.H/6
	air := min(p.live.H/60, t.Body().Size) // a low page can spare less
	fitted := func(width float64) flow.Block { return t.Fitted(pen, title, width, tallest).As(page.Heading1) }
	var rows []flow.Block
	switch t.Look.Art {
	case theme.Ornament:
		rows = []flow.Block{flow.Space(w, air), fitted(w),
			t.Furniture.Ornament(1.7 * mm).Centered(w).SpaceBefore(air * 0.7), flow.Space(w, air*0.5)}
	case theme.Pair:
		side := pen.Size * 1.1
		pair := flow.Row(side/4, flow.Middle, t.Pieces.Symbol(engine.One, side), t.Pieces.Symbol(engine.Zero, side*0.85))
		rows = []flow.Block{flow.Apart(w, flow.Middle, fitted(w-pair.W-side/2), pair)}
	case theme.NoArt:
		rows = []flow.Block{fitted(w), flow.Rule(w, ruleWeight, t.Palette.Strong).SpaceBefore(air * 0.4)}
	default:
		rows = []flow.Block{flow.Space(w, air), fitted(w)}
	}
	if note != "" {
		text := t.Aligned(t.Aside(t.Body())).Balanced(note, min(w, t.Measure()))
		rows = append(rows, text.Aligned(w, t.Align()).SpaceBefore(air*0.6))
	}
	return flow.Stack(flow.Start, append(rows, flow.Space(w, air*1.7))...)
}

// spaced fills the page with blocks from top to bottom. The room left is shared out by weights: before each, and after the last.
func (p *Plan) spaced(weights []float64, blocks ...flow.Block) flow.Block {
	free, total := p.live.H, 0.0
	for i, b := range blocks {
		free -= b.H
		if b.H == 0 && i > 0 {
			weights[i] = 0
		}
	}
	for _, weight := range weights {
		total += weight
	}
	column := []flow.Block{flow.Space(p.live.W, 0)}
	for i, b := range blocks {
		column = append(column, b.Aligned(p.live.W, p.theme.Align()).SpaceBefore(max(0, free)*weights[i]/total))
	}
	return flow.Stack(flow.Start, column...).Padded(0, p.live.H)
}
