package newspaper

import (
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// headOf fits a day's heading to its box. A shorter title than was planned for may have been shrunk less, and so be higher.
func (p *Plan) headOf(d Day) flow.Block {
	a, least := p.arrangement, p.theme.LeastType
	for size := a.titleSize; ; size = max(least, size*0.95) {
		head := p.heading(d, p.pen(a.textSize), size, a.head.W)
		if head.H <= a.head.H+slack || size <= least {
			return head
		}
	}
}

func (p *Plan) notesOf(d Day) (notes flow.Block, box page.Box) {
	a := p.arrangement
	box = a.notes
	sharesFoot := a.solution.Y == box.Y && a.solution.X > box.X && a.grid.Bottom() < box.Y
	if sharesFoot && d.Previous == nil {
		box.W = a.solution.Right() - box.X // the first panel has no solution
	}
	code, _ := p.qr(d) // the plan has tried the longest link
	return p.notes(d, p.pen(a.textSize), code, box.W, box.H), box
}

// panel draws a day in the plan's arrangement, between a heavy rule and a light one.
func (p *Plan) panel(d Day) flow.Block {
	a, pen := p.arrangement, p.pen(p.arrangement.textSize)
	return flow.Block{W: p.Width, H: p.Height, Draw: func(on *page.Page, x, y float64) {
		place := func(b flow.Block, box page.Box, across, down flow.Align) {
			b.In(box.W, box.H, across, down).Draw(on, x+box.X, y+box.Y)
		}
		flow.Rule(p.Width, topRule, p.theme.Palette.Strong).Draw(on, x, y)
		down := flow.Start
		if a.grid.Y > a.head.Y { // a head above keeps to its grid
			down = flow.Middle
		}
		place(p.headOf(d), a.head, flow.Start, down)
		place(p.puzzleGrid(d.Puzzle.Givens, a.grid.W, a.grid.H), a.grid, flow.Middle, down)
		notes, box := p.notesOf(d)
		place(notes, box, flow.Start, flow.Start)
		if d.Previous != nil && !p.newspaper.HideSolution {
			place(p.solution(*d.Previous, pen, a.solution), a.solution, flow.End, flow.End)
		}
		flow.Rule(p.Width, footRule, page.Ink{}).Draw(on, x, y+p.Height-footRule)
	}}
}
