package parts

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
)

// PictureCell returns the cell for a teaching picture, shrunk if need be so that a frame fits in w by h.
func (t *Theme) PictureCell(f Frame, ideal, w, h float64) float64 {
	if t.LargePrint {
		ideal *= 1.5
	}
	least := t.LeastCell(f)
	if t.LargePrint {
		least = max(least, 5.5*mm)
	}
	return max(least, mm, t.Sizer(f).Fit(w, h, ideal).Cell)
}

// framesNewCells reports whether pale pieces will not do.
func (t *Theme) framesNewCells() bool { return t.Black || t.LargePrint }

// picture draws a grid that shows reasoning: the reason shaded, where there may be shading, and the new cells set off.
func (t *Theme) picture(cells page.Cells, reason, fresh []engine.Cell, labels bool, cell float64) flow.Block {
	if t.framesNewCells() {
		return t.pictureWithFrames(cells, reason, fresh, labels, cell)
	}
	for _, c := range fresh {
		cells.At(c.Col, c.Row).Fresh = true
	}
	return t.pictureWithFrames(cells, reason, nil, labels, cell)
}

func (t *Theme) pictureWithFrames(cells page.Cells, reason, framed []engine.Cell, labels bool, cell float64) flow.Block {
	for _, c := range reason {
		cells.At(c.Col, c.Row).Marked = true
	}
	shade := t.tint(0.16)
	switch {
	case t.Black:
		shade = page.White
	case t.Palette.Colour && !t.pieces.freshInColour:
		shade = t.paled(t.Palette.Strong, 0.26)
	}
	return t.framed(Frame{Labels: labels}, t.item(cells, cell, shade), 0, func(p *page.Page, g page.Grid) {
		for _, c := range framed {
			frame := page.Rect{Box: g.CellBox(c.Col, c.Row).Inset(g.Cell * 0.03), Stroke: max(t.LeastLine, g.Cell*0.065), Radius: g.Cell * 0.12}
			if len(g.Signs) > 0 { // or two frames would run on into the bars of an =
				frame.Box, frame.Stroke = g.CellBox(c.Col, c.Row).Inset(g.Cell*0.115), max(t.LeastLine, g.Cell*0.05)
			}
			p.Add(frame)
		}
	})
}

// Scene draws a grid after some steps.
func (t *Theme) Scene(s teach.Scene, cell float64) flow.Block {
	reason := teach.Reason(s.Steps[0]) // which the caption gives
	fresh := s.Fills()
	if t.LargePrint { // a frame round every new cell would be a thicket
		fresh = s.Steps[0].Fills
	}
	return t.picture(page.CellsOf(s.After()), reason, teach.Cells(fresh), true, cell)
}

// Trial draws a what-if step's wrong turn: the supposed cell framed, all that follows, and the broken rule shaded.
func (t *Theme) Trial(s teach.Scene, cell float64) flow.Block {
	step := s.Steps[0]
	supposed := engine.Fill{Cell: step.Fills[0].Cell, Symbol: step.Fills[0].Symbol.Other()}
	wrong := teach.Scene{Before: s.Before.With(supposed), Steps: step.Trial.Steps}
	cells := page.CellsOf(wrong.After())
	for _, f := range append(wrong.Fills(), supposed) {
		cells.At(f.Col, f.Row).Fresh = !t.framesNewCells()
	}
	return t.pictureWithFrames(cells, step.Trial.Breach.Cells, []engine.Cell{supposed.Cell}, true, cell)
}
