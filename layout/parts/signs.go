package parts

import (
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// Sizes as shares of a cell. A sign stands on a white disc, which ends just short of the pieces on either side.
const (
	signGround   = 0.19 // the disc's radius
	signedPieces = 0.60 // the most that a piece takes in a grid with signs
)

// LeastSignCell is the cell below which spreading ink closes up a sign.
const LeastSignCell = 5 * mm

// signsOn returns a placed grid's signs. They go on the page last, so that no frame round a cell crosses them.
func (t *Grids) signsOn(g page.Grid) (signs page.Group) {
	for _, sign := range g.Signs {
		cell := g.CellBox(sign.Col, sign.Row)
		x, y := cell.Right(), cell.Y+g.Cell/2
		if sign.Down {
			x, y = cell.X+g.Cell/2, cell.Bottom()
		}
		radius := signGround * g.Cell
		ground := page.Rect{Box: page.Box{X: x, Y: y}.Inset(-radius), Radius: radius, Ink: page.White}
		signs.Items = append(signs.Items, ground, t.sign(sign.Alike, x, y, g.Cell))
	}
	return signs
}

// sign draws = or × about a point, for cells of a size.
func (t *Grids) sign(alike bool, x, y, cell float64) page.Group {
	const (
		leastWeight         = 0.5        // points
		usualBar, heavyBar  = 0.05, 0.06 // the rest are shares of the cell
		equalsArm, crossArm = 0.25, 0.31 // a cross is tilted, so it must be longer to look as large
	)
	weight := max(leastWeight, t.LeastLine, usualBar*cell)
	if t.LargePrint {
		weight = max(weight, heavyBar*cell)
	}
	bar := func(middle, w, h float64) page.Item {
		return page.Rect{Box: page.Box{X: -w / 2, Y: middle - h/2, W: w, H: h}, Ink: t.Palette.Faint}
	}
	if alike {
		length, apart := max(weight, equalsArm*cell), 1.1*weight
		return page.Group{X: x, Y: y, Items: []page.Item{bar(-apart, length, weight), bar(apart, length, weight)}}
	}
	length := max(weight, crossArm*cell)
	return page.Group{X: x, Y: y, Tilt: 45, Items: []page.Item{bar(0, length, weight), bar(0, weight, length)}}
}

// Sign draws a sign in a square, to stand beside text.
func (t *Grids) Sign(alike bool, side float64) flow.Block {
	return flow.Block{W: side, H: side, Draw: func(p *page.Page, x, y float64) { p.Add(t.sign(alike, x+side/2, y+side/2, 2.4*side)) }}
}
