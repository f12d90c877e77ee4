package lesson

import (
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// drawing is a picture whose size is still to be chosen.
type drawing func(Illustrator) flow.Block

// fitted returns the illustrator with the largest cell, up to the typesetter's, at which a frame fits in a width.
func (s Typesetter) fitted(f parts.Frame, width float64) Illustrator {
	height := s.H
	if !s.compact {
		height *= 0.8 // the rest is for a heading and text
	}
	return s.fittedIn(f, width, height)
}

func (s Typesetter) fittedIn(f parts.Frame, width, height float64) Illustrator {
	least := max(mm, s.Grids.LeastCell(f))
	if s.LargePrint {
		least = max(least, parts.LeastLargePrintCell)
	}
	return Illustrator{Theme: s.Theme, Cell: max(least, s.Sizer(f).Fit(width, height, s.Cell).Cell)}
}

// withSmallCell returns the typesetter for a picture that does not grow with the page, but only with large print.
func (s Typesetter) withSmallCell(cell float64) Typesetter {
	s.Cell = cell
	if s.LargePrint {
		s.Cell *= 1.5
	}
	return s
}

func frameOf(scene teach.Scene) parts.Frame {
	return parts.Frame{Cols: scene.Before.Width(), Rows: scene.Before.Height(), Labels: true}
}

// pairGap parts two pictures, and has room for an arrow.
func (s Typesetter) pairGap() float64 {
	if s.compact {
		return 2 * s.Small().Size
	}
	return 2.2 * s.pictureEm()
}

// pair draws two pictures of a frame at a size to stand side by side. Strips that would lose too much by that keep their size.
func (s Typesetter) pair(f parts.Frame, first, second drawing) (a, b flow.Block) {
	leastShare := 0.7 // of its cell that a strip keeps
	if s.compact {    // its strips are small already
		leastShare = 0.76
	}
	d := s.fitted(f, s.W)
	halved := s.fitted(f, (s.W-s.pairGap())/2)
	isStrip := f.Rows <= 2
	if !isStrip || halved.Cell >= leastShare*d.Cell {
		d = halved
	}
	return first(d), second(d)
}

// beforeAndAfter joins two pictures with an arrow.
func (s Typesetter) beforeAndAfter(f parts.Frame, first, second drawing) flow.Block {
	before, after := s.pair(f, first, second)
	if before.W+s.pairGap()+after.W <= s.W+flow.Slack {
		return flow.Row(0, flow.Start, before, s.arrow(false).In(s.pairGap(), after.H, flow.Middle, flow.Middle), after)
	}
	above, below := s.pictureEm()/4, s.pictureEm()/3
	if s.compact {
		above, below = 2, 3
	}
	return flow.Stack(flow.Middle, before, s.arrow(true).SpaceBefore(above), after.SpaceBefore(below))
}

// arrow points to the right, or else down.
func (s Typesetter) arrow(down bool) flow.Block {
	switch {
	case s.compact:
		return s.arrowhead(down)
	case down:
		return s.Furniture.Mark("down", art.Arrow().Transposed(), s.Palette.Heading, s.pictureEm())
	}
	return s.Furniture.Mark("onward", art.Arrow(), s.Palette.Heading, s.pictureEm())
}

func (s Typesetter) arrowhead(down bool) flow.Block {
	side := 0.8 * s.Small().Size
	return flow.Block{W: side, H: side, Draw: func(p *page.Page, x, y float64) {
		corner := func(along, across float64) page.Point {
			if down {
				along, across = across, along
			}
			return page.Point{X: x + along*side, Y: y + across*side}
		}
		p.Add(page.Polygon{Points: []page.Point{corner(0.1, 0), corner(0.9, 0.5), corner(0.1, 1)}, Ink: s.Palette.Quiet})
	}}
}
