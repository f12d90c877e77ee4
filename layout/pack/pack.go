// Package pack places grids of any mix of sizes in a rectangle, in reading order. It is plain geometry:
// a figure is the room that a grid takes with its frame and captions, and the caller says how large that is at each size of cell.
package pack

import "slices"

// slack absorbs rounding in sums of lengths.
const slack = 1e-6

// Size is a width and a height.
type Size struct{ W, H float64 }

// Point is a place, from the top left corner of a room.
type Point struct{ X, Y float64 }

// Layout is figures in a pattern.
type Layout struct {
	Pattern
	Figures []Size // one for each place
	Gap     Size   // the least room between neighbours
}

// Alike returns a layout with the same figure in every place.
func Alike(p Pattern, figure, gap Size) Layout {
	return Layout{p, slices.Repeat([]Size{figure}, p.Places()), gap}
}

// Size returns the least room that holds the layout.
func (l Layout) Size() Size {
	rows, gap := l.rows()
	return l.turn(outlines(rows, gap.W).Size(gap.H).turned())
}

// Fits reports whether a room holds the layout.
func (l Layout) Fits(room Size) bool {
	size := l.Size()
	return size.W <= room.W+slack && size.H <= room.H+slack
}

// LargestCell returns the largest cell, up to a limit, at which a layout fits a room, or 0 if there is none.
func LargestCell(room Size, limit float64, at func(cell float64) Layout) float64 {
	const halvings = 24 // leave a doubt that is far finer than any printer's dot
	if at(limit).Fits(room) {
		return limit
	}
	low, high := 0.0, limit
	for range halvings {
		cell := (low + high) / 2
		if at(cell).Fits(room) {
			low = cell
		} else {
			high = cell
		}
	}
	return low
}

// Corners spreads the figures over a room, and returns the top left corner of each.
// They stand in the middle of its width, and above is the share of any height left over that goes above them.
func (l Layout) Corners(room Size, above float64) (corners []Point) {
	rows, gap := l.rows()
	room = l.turn(room)
	lead := l.turn(Size{0.5, above})
	tops := outlines(rows, gap.W).starts(room.H, gap.H, lead.H)
	for i, row := range rows {
		for _, left := range row.starts(room.W, gap.W, lead.W) {
			corner := l.turn(Size{left, tops[i]})
			corners = append(corners, Point{corner.W, corner.H})
		}
	}
	return corners
}

// rows returns the layout's lines and its gap. Columns are turned into rows, so that one set of sums serves both.
func (l Layout) rows() (rows []Row, gap Size) {
	figures := make(Row, len(l.Figures))
	for i, figure := range l.Figures {
		figures[i] = l.turn(figure)
	}
	for _, n := range l.Lines {
		rows = append(rows, figures[:n])
		figures = figures[n:]
	}
	return rows, l.turn(l.Gap)
}

func (l Layout) turn(s Size) Size {
	if l.InColumns {
		return s.turned()
	}
	return s
}

func (s Size) turned() Size { return Size{s.H, s.W} }

// outlines returns the size of each row, turned, so that rows under each other are measured as figures side by side are.
func outlines(rows []Row, gap float64) Row {
	turned := make(Row, len(rows))
	for i, row := range rows {
		turned[i] = row.Size(gap).turned()
	}
	return turned
}
