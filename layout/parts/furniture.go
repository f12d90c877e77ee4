package parts

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/picture"
	"binarybook/layout/theme"
)

// Furniture draws what stands on a page beside its text and grids: rules, panels, badges and ornaments.
type Furniture struct {
	*Type
	Footer string

	pieces *Pieces
	drawn  drawings
}

// smallOrnament is the height of one that stands among text.
const smallOrnament = 1.6 * mm

// Ornament is a small row of a disc, a ring and a disc.
func (t *Furniture) Ornament(side float64) flow.Block {
	const pitch, weight = 1.9, 0.17 // in sides; so small a ring needs a heavier line than a piece
	row := t.drawn.once("ornament", func() *page.Picture {
		outline := slices.Concat(art.Disc(), art.Ring(weight).Placed(1, pitch, 0), art.Disc().Placed(1, 2*pitch, 0))
		return &page.Picture{W: 2*pitch + 1, H: 1, Layers: []page.Layer{{Ink: t.Palette.Strong, Outline: outline}}}
	})
	side = max(side, t.LeastLine/weight)
	return Picture(row, row.W*side, side)
}

// Field draws the first rows of an answer as loose pieces across a width. They fade upwards, and one stands out.
func (t *Furniture) Field(answer engine.Grid, rows int, width float64) flow.Block {
	const filled = 0.78               // of the distance from one piece to the next
	const lowest, fading = 0.36, 0.26 // the tint of the last row, and how much of it the first has lost
	pitch := width / (float64(answer.Width()) - 1 + filled)
	return flow.Block{W: width, H: max(0, pitch*(float64(rows)-1+filled)), Draw: func(p *page.Page, x, y float64) {
		for row := range rows {
			for col := range answer.Width() {
				symbol := answer.At(engine.Cell{Row: row, Col: col})
				strength := lowest - fading*float64(rows-1-row)/float64(max(3, rows-1))
				if row == rows-1 && col == answer.Width()-3 {
					strength = 1
				}
				box := page.Box{X: x + float64(col)*pitch, Y: y + float64(row)*pitch, W: filled * pitch, H: filled * pitch}
				piece := t.pieces.faded(symbol, strength)
				p.Add(page.Image{Box: piece.Within(box), Picture: piece})
			}
		}
	}}
}

// Art draws the theme's adornment in a room, or nothing if that is too small. A field takes its pieces from the answer.
func (t *Furniture) Art(answer engine.Grid, w, h float64) flow.Block {
	switch t.Look.Art {
	case theme.Field:
		for rows := min(5, answer.Height()); rows > 0; rows-- {
			if field := t.Field(answer, rows, w); field.H <= h {
				return field
			}
		}
	case theme.Pair:
		const tall, leastSide = 1.25, 12 * mm // the zero hangs lower than the one
		if side := min(w*0.34, h/tall); side >= leastSide {
			one, zero := t.pieces.Symbol(engine.One, side), t.pieces.Symbol(engine.Zero, side*0.85)
			return flow.Row(side*0.22, flow.Start, one, zero.In(0, side*tall, flow.Start, flow.End)).Centered(w)
		}
	case theme.Ornament:
		if ornament := t.Ornament(2 * mm); ornament.H <= h {
			return ornament.Centered(w)
		}
	}
	return flow.Space(w, 0)
}

// PanelPadding is the room between a panel's edge and what it holds.
func (t *Furniture) PanelPadding() float64 {
	if t.Look.Panels == 0 {
		return 0
	}
	return 1.25 * min(12, t.Body().Size)
}

// Panel sets a block on a tinted ground of a width, if the theme has panels.
func (t *Furniture) Panel(inside flow.Block, width, padding float64) flow.Block {
	if t.Look.Panels == 0 {
		return inside.In(width, 0, t.Align(), flow.Start)
	}
	height := inside.H + 2*padding
	return flow.Block{W: width, H: height, Draw: func(p *page.Page, x, y float64) {
		ground := page.Rect{Box: page.Box{X: x, Y: y, W: width, H: height}, Ink: t.Palette.Pale, Radius: min(t.Look.Panels, height/2)}
		if t.LeastTint > 0.15 { // so dark a ground would drown grey type
			ground.Stroke, ground.Ink = max(1, t.LeastLine), t.Palette.LineInk()
		}
		p.Add(ground)
		inside.Draw(p, x+t.PanelPadding(), y+padding)
	}}
}

// OnWhite gives a block's grids a white ground, for use on a panel.
func OnWhite(b flow.Block) flow.Block {
	draw := b.Draw
	b.Draw = func(p *page.Page, x, y float64) {
		drawn := page.Page{Fonts: p.Fonts, Tag: p.Tag}
		draw(&drawn, x, y)
		for _, item := range drawn.Items {
			if g, ok := item.(page.Grid); ok {
				ground := page.Rect{Box: g.Bounds(), Ink: page.White, Radius: 0.01}
				if g.Frame == 0 { // its cells are round tiles
					ground.Radius = g.Cell * tileRadius
				}
				p.Add(ground)
			}
			p.Add(item)
		}
	}
	return b
}

// WritingLine is a line to write on, after a label if there is one.
func (t *Furniture) WritingLine(pen flow.Pen, label string, width float64) flow.Block {
	text := pen.Clipped(label, width/2)
	gap := min(text.W, pen.Size/3)
	line := flow.Rule(width-text.W-gap, t.hairline(), t.Palette.LineInk()).In(0, pen.Baseline()+t.hairline(), flow.Start, flow.End)
	return flow.Row(gap, flow.Start, text, line)
}

// Badge sets a number on a disc.
func (t *Furniture) Badge(number string, side float64) flow.Block {
	const typeSize, usualWidth, widest = 0.52, 0.72, 0.8 // of the disc: a long number shrinks, and then the disc grows
	pen := t.Heading().At(side * typeSize)
	pen.Size = max(t.LeastType, leastLabelSize, min(pen.Size, pen.Size*side*usualWidth/pen.Width(number)))
	pen.Ink = page.White
	side = max(side, pen.Width(number)/widest, pen.LineHeight())
	disc := Picture(t.drawn.once("badge", func() *page.Picture { return art.Disc().In(t.Palette.Badge) }), side, side)
	return disc.Under(Trimmed(pen, pen.Label(number)).In(side, side, flow.Middle, flow.Middle))
}

// Mark returns a small drawing in an ink, such as a tick.
func (t *Furniture) Mark(name string, outline art.Outline, ink page.Ink, side float64) flow.Block {
	return Picture(t.drawn.once([2]any{name, ink}, func() *page.Picture { return outline.In(ink) }), side, side)
}

// Divide returns a light rule across a width.
func (t *Furniture) Divide(width float64) flow.Block {
	return flow.Rule(width, t.hairline(), t.Palette.LineInk())
}

// Hairline returns a thin rule across a width.
func (t *Furniture) Hairline(width float64) flow.Block {
	return flow.Rule(width, t.hairline(), t.Palette.Quiet)
}

// InInk returns one of the user's pictures as it prints: grey, unless the publication is in colour.
func (t *Furniture) InInk(own *page.Picture) *page.Picture {
	if t.Palette.Colour {
		return own
	}
	return t.drawn.once(own, func() *page.Picture { return picture.Grey(own) })
}

func (t *Furniture) footer(width float64) flow.Block {
	if t.Footer == "" {
		return flow.Space(0, 0)
	}
	pen := t.Quiet(t.Tiny()).Centered()
	pen.Leading = 1.2
	return flow.Stack(flow.Start, flow.Space(0, pen.Size/2), pen.Balanced(t.Footer, width))
}

// OverFooter returns what the footer leaves of a page's live area.
func (t *Furniture) OverFooter(live page.Box) page.Box {
	if live.W > 0 {
		live.H -= t.footer(live.W).H
	}
	return live
}

// DrawFooter draws it under the box that OverFooter has returned.
func (t *Furniture) DrawFooter(p *page.Page, over page.Box) {
	t.footer(over.W).As(page.Artifact).Draw(p, over.X, over.Bottom())
}
