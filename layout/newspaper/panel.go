package newspaper

import (
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

func (p *Plan) notesOf(d Day) (notes flow.Block, box page.Box) {
	a := p.arrangement
	if box = a.notes; d.Previous == nil && a.solution.Y == box.Y && a.solution.X > box.X && a.grid.Bottom() < box.Y {
		box.W = a.solution.Right() - box.X // the first panel has no solution
	}
	code, _ := p.qr(d) // the plan has tried the longest link
	return p.notes(d, p.pen(a.textSize), code, box.W, box.H), box
}

// holds reports whether a day's rules fit. Those of a puzzle that was locked under an earlier spec may be longer than was planned.
func (p *Plan) holds(d Day) bool {
	notes, box := p.notesOf(d)
	return notes.H <= box.H+1e-6
}

// panel draws a day in the plan's arrangement, between a heavy rule and a light one.
func (p *Plan) panel(d Day) flow.Block {
	a, pen := p.arrangement, p.pen(p.arrangement.textSize)
	return flow.Block{W: p.Width, H: p.Height, Draw: func(on *page.Page, x, y float64) {
		place := func(b flow.Block, box page.Box, across, down flow.Align) {
			b.In(box.W, box.H, across, down).Draw(on, x+box.X, y+box.Y)
		}
		flow.Rule(p.Width, topRule, p.theme.Palette.Strong).Draw(on, x, y)
		head, under := p.heading(d, pen, a.titleSize, a.head.W), flow.Start
		// A shorter title than was planned for may have been shrunk less, and so be higher.
		for size := a.titleSize; head.H > a.head.H+1e-6 && size > p.theme.LeastType; {
			size = max(p.theme.LeastType, size*0.95)
			head = p.heading(d, pen, size, a.head.W)
		}
		if a.grid.Y > a.head.Y { // it keeps to its grid
			under = flow.Middle
		}
		place(head, a.head, flow.Start, under)
		g := d.Puzzle.Givens
		frame := p.theme.Grids.PuzzleFrame(g.Width(), g.Height())
		cell := p.theme.Sizer(frame).Fit(a.grid.W, a.grid.H+1e-9, parts.Unlimited).Cell
		place(p.theme.Grids.Grid(frame, g, g, cell), a.grid, flow.Middle, under)
		notes, box := p.notesOf(d)
		place(notes, box, flow.Start, flow.Start)
		if d.Previous != nil && !p.newspaper.HideSolution {
			place(p.solution(*d.Previous, pen, a.solution), a.solution, flow.End, flow.End)
		}
		flow.Rule(p.Width, footRule, page.Ink{}).Draw(on, x, y+p.Height-footRule)
	}}
}
