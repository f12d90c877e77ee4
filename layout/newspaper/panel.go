package newspaper

import (
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
)

// Panel is a day in its arrangement.
type Panel struct {
	Day
	pack.Size
	form *form
}

// headOf fits a day's heading to its box. A shorter title than was planned for may have been shrunk less, and so be higher.
func (f *form) headOf(d Day) flow.Block {
	least := f.theme.LeastType
	for size := f.titleSize; ; size = max(least, size*0.95) {
		head := f.heading(d, f.pen(f.labelSize), size, f.head.W)
		if head.H <= f.head.H+slack || size <= least {
			return head
		}
	}
}

func (f *form) notesOf(d Day) flow.Block {
	code, _ := f.qr(d) // the plan has tried the longest link
	return f.Plan.notes(d, f.pen(f.textSize), code, f.arrangement.notes.W, f.arrangement.notes.H)
}

// block draws the panel over a light rule. A heavy one stands above it, unless it is a page, which has that under its head.
func (p Panel) block() flow.Block {
	f, a, d := p.form, p.form.arrangement, p.Day
	return flow.Block{W: p.W, H: p.H, Draw: func(on *page.Page, x, y float64) {
		place := func(b flow.Block, box page.Box, across, down flow.Align) {
			b.In(box.W, box.H, across, down).Draw(on, x+box.X, y+box.Y)
		}
		down := flow.Start
		if !d.isPage() {
			flow.Rule(p.W, topRule, f.theme.Palette.Strong).Draw(on, x, y)
		}
		if a.grid.Y > a.head.Y && a.grid.Y != a.notes.Y { // a head above keeps to its grid
			down = flow.Middle
		}
		place(f.headOf(d), a.head, flow.Start, down)
		place(f.puzzles(d, down), a.grid, flow.Start, flow.Start)
		place(f.notesOf(d), a.notes, flow.Start, flow.Start)
		if a.caption.W > 0 {
			place(f.sideCaption(d.Solves[0], f.pen(a.textSize), a.caption.W), a.caption, flow.End, flow.End)
		}
		if f.solves != nil {
			place(f.solutionsOf(d), a.solution, flow.End, flow.End)
		}
		flow.Rule(p.W, footRule, page.Ink{}).Draw(on, x, y+p.H-footRule)
	}}
}
