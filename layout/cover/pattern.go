package cover

import (
	"math"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// patternFront is a solved puzzle from edge to edge, under a label.
func (c *canvas) patternFront() {
	const pitch, labelCells = 12.5, 7 // from one piece to the next in units, and the label's width in pieces
	u, paper := c.unit, page.White.Towards(c.inks.fill, 0.12)
	ink := c.inks.dark.On(paper, crisp)
	cols, rows := int(math.Round(c.trim.W/(pitch*u))), int(math.Round(c.trim.H/(pitch*u)))
	pitchX, pitchY := c.trim.W/float64(cols), c.trim.H/float64(rows)
	besideLabel := max(1, (cols-labelCells)/2)
	label := page.Box{X: c.trim.X + float64(besideLabel)*pitchX, W: c.trim.W - 2*float64(besideLabel)*pitchX}
	if label.X < c.safe.X-5*u { // a hinge takes the first column
		label.X, label.W = c.safe.X-5*u, c.trim.W-2*(c.safe.X-5*u-c.trim.X)
	}
	width := label.W - 11*u
	pen := func(style fonts.Style, size float64) flow.Pen { return c.pen(style, size, ink).Centered() }
	spaced := pen(fonts.Bold, 6.4)
	spaced.Spacing = 0.12
	text := flow.Packed(flow.Middle, inLines(spaced, words.Capitals(c.said.volume), width, 2),
		tight(pen(fonts.Bold, 15), c.Title, width, c.trim.H*0.25, 0.88).SpaceBefore(1.5*u),
		inLines(pen(fonts.Italic, 5), c.Subtitle, width, 2).SpaceBefore(u),
		flow.Rule(16*u, max(0.75, 0.3*u), c.inks.fill.On(paper, 2)).SpaceBefore(2.6*u),
		listed(pen(fonts.Bold, 6), width, c.said.count, c.said.levels).SpaceBefore(2.8*u),
		inLines(pen(fonts.Regular, 4.8), c.Author, width, 2).SpaceBefore(1.6*u))
	covered := int(math.Ceil((text.H + 10*u) / pitchY))
	if covered > rows-2 {
		c.failFront()
	}
	first := max(1, (rows-covered)*2/5)
	label.Y, label.H = c.trim.Y+float64(first)*pitchY, float64(covered)*pitchY
	c.fill(c.bleed, c.inks.ground)
	if c.Picture != nil {
		c.drawFilling(c.bleed, c.bleed)
	} else {
		c.drawPattern(cols, rows, label)
	}
	c.fill(label, paper)
	c.Add(page.Rect{Box: label.Inset(2 * u), Stroke: max(0.75, 0.25*u), Ink: ink})
	text.DrawInMiddle(&c.Page, label)
	if !c.NoBadge {
		badge := c.badge(c.Badge, 23*u, paper, ink)
		top := min(label.Bottom()-3*u, c.safe.Bottom()-badge.H)
		badge.Draw(&c.Page, min(label.Right()-badge.W*0.7, c.safe.Right()-badge.W), top)
	}
}

func (c *canvas) drawPattern(cols, rows int, label page.Box) {
	const side = 14
	answer := c.art.Answer("pattern", side)
	pitchX, pitchY := c.trim.W/float64(cols), c.trim.H/float64(rows)
	inks := [2]page.Ink{c.inks.ground.Towards(c.inks.text, 0.36), c.inks.fill}
	for i := range cols * rows {
		col, row := i%cols, i/cols
		box := page.Box{X: c.trim.X + float64(col)*pitchX, Y: c.trim.Y + float64(row)*pitchY, W: pitchX, H: pitchY}
		x, y := box.X+pitchX/2, box.Y+pitchY/2
		if x > label.X && x < label.Right() && y > label.Y && y < label.Bottom() {
			continue
		}
		symbol := answer.At(engine.Cell{Row: row % answer.Height(), Col: col % answer.Width()})
		c.theme.Pieces.SymbolIn(symbol, inks[symbol&1], 0.74*min(pitchX, pitchY)).DrawInMiddle(&c.Page, box)
	}
}
