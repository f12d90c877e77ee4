package lesson

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// Illustrator draws grids that show reasoning: the reason shaded, where there may be shading, and the new cells set off.
type Illustrator struct {
	*parts.Theme
	Cell float64

	// Projected frames the new cells as well, since colour alone is lost in a large grid or from the back of a room.
	Projected bool
}

// pale reports whether new pieces can be told by their ink. If not, their cells are framed.
func (d Illustrator) pale() bool { return !d.Black && !d.LargePrint }

// Key says how to read the pictures.
func (d Illustrator) Key() string {
	switch {
	case !d.pale() || d.Projected:
		return d.Words.Say("key-framed")
	case d.Pieces.FreshInColour:
		return d.Words.Say("key-coloured")
	}
	return d.Words.Say("key-pale")
}

// Scene draws a grid after some steps, with the reason for the first.
func (d Illustrator) Scene(s teach.Scene) flow.Block {
	fresh := s.Fills()
	if d.LargePrint { // a frame round every new cell would be a thicket
		fresh = s.Steps[0].Fills
	}
	return d.deduction(page.CellsOf(s.After()), teach.Reason(s.Steps[0]), teach.Cells(fresh), true)
}

// Question draws a grid before a step: its line ringed, its reason shaded and its cells framed.
// Of a what-if it shows only the cell, since the rule that breaks would tell which symbol is wrong.
func (d Illustrator) Question(s teach.Scene) flow.Block {
	const ringStroke = 0.04 // of a cell
	step, cells, frame := s.Steps[0], page.CellsOf(s.Before), d.colouredFrame
	if !d.pale() {
		frame = d.blackFrame
	}
	if step.Technique == engine.WhatIf {
		return d.grid(cells, nil, true, teach.Cells(step.Fills), frame)
	}
	for _, c := range step.Because {
		cells.At(c.Col, c.Row).Marked = true
	}
	return d.Grids.Annotated(parts.Frame{Labels: true}, cells, d.Cell, d.shade(), func(p *page.Page, g page.Grid) {
		first := step.Line.Cell(0)
		line := g.CellBox(first.Col, first.Row)
		if step.Line.Column {
			line.H *= float64(g.Rows)
		} else {
			line.W *= float64(g.Cols)
		}
		p.Add(page.Rect{Box: line, Stroke: max(d.LeastLine, ringStroke*d.Cell)})
		for _, f := range step.Fills {
			p.Add(frame(g.CellBox(f.Col, f.Row).Inset(ringStroke*d.Cell), len(g.Signs) > 0))
		}
	})
}

// Outcome draws a grid after some steps, without a reason.
func (d Illustrator) Outcome(s teach.Scene) flow.Block {
	return d.deduction(page.CellsOf(s.After()), nil, teach.Cells(s.Fills()), true)
}

// Trial draws a what-if step's wrong turn: the supposed cell framed, all that follows, and the broken rule shaded.
func (d Illustrator) Trial(s teach.Scene) flow.Block {
	step := s.Steps[0]
	supposed := engine.Fill{Cell: step.Fills[0].Cell, Symbol: step.Fills[0].Symbol.Other()}
	wrong := teach.Scene{Before: s.Before.With(supposed), Steps: step.Trial.Steps}
	cells := page.CellsOf(wrong.After())
	for _, f := range append(wrong.Fills(), supposed) {
		cells.At(f.Col, f.Row).Fresh = d.pale()
	}
	return d.grid(cells, step.Trial.Breach.Cells, true, []engine.Cell{supposed.Cell}, d.blackFrame).
		Tagged(d.Grids.Pointing("heard-tried", []engine.Cell{supposed.Cell}))
}

func (d Illustrator) deduction(cells page.Cells, reason, fresh []engine.Cell, labels bool) flow.Block {
	isNew := d.Grids.Pointing("heard-new", fresh)
	if !d.pale() {
		return d.grid(cells, reason, labels, fresh, d.blackFrame).Tagged(isNew)
	}
	washedOut := d.Projected && d.Pieces.Pictures[0] != nil // as a pale drawing would be
	for _, c := range fresh {
		cells.At(c.Col, c.Row).Fresh = !washedOut
	}
	if d.Projected {
		return d.grid(cells, reason, labels, fresh, d.colouredFrame).Tagged(isNew)
	}
	return d.grid(cells, reason, labels, nil, nil).Tagged(isNew)
}

func (d Illustrator) grid(cells page.Cells, reason []engine.Cell, labels bool, framed []engine.Cell, frame cellFrame) flow.Block {
	for _, c := range reason {
		cells.At(c.Col, c.Row).Marked = true
	}
	return d.Grids.Annotated(parts.Frame{Labels: labels}, cells, d.Cell, d.shade(), func(p *page.Page, g page.Grid) {
		for _, c := range framed {
			p.Add(frame(g.CellBox(c.Col, c.Row), len(g.Signs) > 0))
		}
	}).Tagged(d.Grids.Pointing("heard-shaded", reason))
}

// shade is the ink of a reason, which is darker than that of a given.
func (d Illustrator) shade() page.Ink {
	const inGrey, inColour = 0.16, 0.26
	switch {
	case d.Black:
		return page.White
	case d.Palette.Colour && !d.Pieces.FreshInColour:
		return d.Palette.Paled(d.Palette.Strong, inColour)
	}
	return d.Palette.Tint(inGrey)
}

// cellFrame sets a cell off, in a grid that may have signs.
type cellFrame func(cell page.Box, signs bool) page.Rect

// The measures of a cell's frame, as shares of the cell.
const frameInset, frameRadius = 0.03, 0.12

func (d Illustrator) blackFrame(cell page.Box, signs bool) page.Rect {
	inset, stroke := frameInset, 0.065
	if signs { // or two frames would run on into the bars of an =
		inset, stroke = 0.115, 0.05
	}
	return page.Rect{Box: cell.Inset(inset * d.Cell), Stroke: max(d.LeastLine, stroke*d.Cell), Radius: frameRadius * d.Cell}
}

func (d Illustrator) colouredFrame(cell page.Box, _ bool) page.Rect {
	const leastStroke = 1.2 // that a projector shows
	stroke := max(leastStroke, 0.06*d.Cell)
	return page.Rect{Box: cell.Inset(frameInset * d.Cell), Stroke: stroke, Radius: frameRadius * d.Cell, Ink: d.Palette.Strong}
}
