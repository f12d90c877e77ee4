package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// markYellow is the tint of a marked cell in colour.
var markYellow = page.Ink{R: 0xfd, G: 0xe7, B: 0xa5}

// LeastMarkedCell returns the cell that has room for both a mark's number and a symbol.
func (t *Grids) LeastMarkedCell() float64 {
	const ems = 2.3
	return ems * t.Tiny().Size
}

// drawMarked draws a grid whose marked cells are tinted and numbered. A symbol in one moves aside for the number.
// A cell too small for its number has a frame instead.
func (t *Grids) drawMarked(p *page.Page, g page.Grid) {
	const numberSize, numberInset, aside, frameWeight = 0.25, 0.07, 0.24, 0.06 // shares of the cell
	const largestPiece, lowered = 0.72, 0.05                                   // of the room that is left
	pen := t.Tiny().Bold().At(max(t.Tiny().Size, numberSize*g.Cell)).Inked(t.Palette.Heading)
	over := page.Page{Tag: p.Tag}
	g.Cells = g.Clone()
	for i, mark := range g.Marks {
		box, cell := g.CellBox(mark.Col, mark.Row), g.At(mark.Col, mark.Row)
		tint, inset := page.Rect{Box: box, Ink: t.Palette.Shade}, numberInset*g.Cell
		if t.Palette.Colour {
			tint.Ink = markYellow
		}
		if t.tiled() {
			tint.Box, tint.Radius, inset = box.Inset(tileInset*g.Cell), tileRadius*g.Cell, 1.5*inset
		}
		if !t.FrameMarks || t.Shade || t.Palette.Colour {
			p.Add(tint)
		}
		tint.Stroke, tint.Ink = 2*t.hairline(), t.Palette.Heading
		if g.Cell < t.LeastMarkedCell()-flow.Slack {
			over.Add(tint)
			continue
		} else if t.FrameMarks {
			tint.Stroke = max(tint.Stroke, frameWeight*g.Cell)
			over.Add(tint)
			inset += tint.Stroke / 2
		}
		number := strconv.Itoa(1 << (len(g.Marks) - 1 - i))
		at := clearOfSigns(g, mark, inset)
		Trimmed(pen, pen.Label(number)).Draw(&over, box.X+at.X, box.Y+at.Y)
		side := (1 - aside) * g.Cell
		for _, stamp := range t.pieces.stamps {
			if stamp.On.Has(*cell) {
				stamp.Share = min(stamp.Share, largestPiece)
				over.Add(stamp.In(page.Box{X: box.Right() - side, Y: box.Bottom() - (1-lowered)*side, W: side, H: side}))
			}
		}
		cell.Symbol = engine.Empty
	}
	p.Add(g, page.Group{Items: over.Items})
}

// clearOfSigns returns where in its cell a mark's number starts, so that no sign above or to the left covers it.
func clearOfSigns(g page.Grid, mark engine.Cell, inset float64) page.Point {
	at, past := page.Pt(inset, inset), signGround*g.Cell
	for _, sign := range g.Signs {
		if sign.Down && sign.Col == mark.Col && sign.Row+1 == mark.Row {
			at.Y = past
		} else if !sign.Down && sign.Row == mark.Row && sign.Col+1 == mark.Col {
			at.X = past
		}
	}
	return at
}
