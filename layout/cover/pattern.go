package cover

import (
	"math"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// Pattern is a solved puzzle from edge to edge, under a label.
var _ = add(design{
	name: "pattern", order: 2, look: "literary", ground: page.Ink{R: 0x12, G: 0x40, B: 0x36}, accent: page.Ink{R: 0xe2, G: 0xb4, B: 0x59},
	front: (*canvas).patternFront, back: (*canvas).back,
})

func (c *canvas) patternFront() {
	u, paper := c.unit, page.White.Towards(c.inks.fill, 0.12)
	ink := c.inks.dark.On(paper, 7)
	cols, rows := int(math.Round(c.trim.W/(12.5*u))), int(math.Round(c.trim.H/(12.5*u)))
	pitchX, pitchY := c.trim.W/float64(cols), c.trim.H/float64(rows)
	besideLabel := max(1, (cols-7)/2)
	label := page.Box{X: c.trim.X + float64(besideLabel)*pitchX, W: c.trim.W - 2*float64(besideLabel)*pitchX}
	if label.X < c.safe.X-5*u { // a hinge takes the first column
		label.X, label.W = c.safe.X-5*u, c.trim.W-2*(c.safe.X-5*u-c.trim.X)
	}
	width := label.W - 11*u
	line := func(style fonts.Style, size float64, text string, lines float64) flow.Block {
		pen := c.pen(style, size, ink).Centered()
		return fitted(pen, text, width, lines*pen.LineHeight())
	}
	spaced := c.pen(fonts.Bold, 6.4, ink).Centered()
	spaced.Spacing = 0.12
	text := flow.Packed(flow.Middle, fitted(spaced, words.Capitals(c.volume()), width, 2*spaced.LineHeight()),
		tight(c.pen(fonts.Bold, 15, ink).Centered(), c.Title, width, c.trim.H*0.25, 0.88).SpaceBefore(1.5*u),
		line(fonts.Italic, 5, c.Subtitle, 2).SpaceBefore(u), flow.Rule(16*u, max(0.75, 0.3*u), c.inks.fill.On(paper, 2)).SpaceBefore(2.6*u),
		listed(c.pen(fonts.Bold, 6, ink).Centered(), width, c.count(), c.levels()).SpaceBefore(2.8*u),
		line(fonts.Regular, 4.8, c.Author, 2).SpaceBefore(1.6*u))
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
	text.In(label.W, label.H, flow.Middle, flow.Middle).Draw(&c.Page, label.X, label.Y)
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
		x, y := c.trim.X+float64(i%cols)*pitchX, c.trim.Y+float64(i/cols)*pitchY
		if middle := (page.Point{X: x + pitchX/2, Y: y + pitchY/2}); middle.X > label.X && middle.X < label.Right() &&
			middle.Y > label.Y && middle.Y < label.Bottom() {
			continue
		}
		symbol := answer.At(engine.Cell{Row: i / cols % answer.Height(), Col: i % cols % answer.Width()})
		c.theme.SymbolIn(symbol, inks[symbol&1], 0.74*min(pitchX, pitchY)).In(pitchX, pitchY, flow.Middle, flow.Middle).Draw(&c.Page, x, y)
	}
}
