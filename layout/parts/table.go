package parts

import (
	"math"

	"binarybook/layout/flow"
	"binarybook/layout/pack"
)

// Room is an area for figures, and the least gap between them.
type Room struct {
	pack.Size
	Gap pack.Size
}

// Table is figures that are all alike, in rows and columns.
type Table struct {
	Figure
	pack.Pattern
	room Room
}

// Table fits a figure to each of a room's equal places.
func (s *Sizer) Table(r Room, table pack.Pattern, largest float64) Table {
	w, h := pack.Share(r.W, table.Across(), r.Gap.W), pack.Share(r.H, table.Down(), r.Gap.H)
	return Table{s.Fit(w, h, largest), table, r}
}

// Arrange returns the best table for n figures: the largest cell, then the fewest empty places, and then the most air.
func (s *Sizer) Arrange(r Room, n int, largest float64) Table {
	const emptyCost, airWorth = 1e-3, 1e-8 // in points of cell
	return s.Table(r, pack.Best(s.frame.times(n), func(table pack.Pattern) float64 {
		empty := float64(table.Places()-n) / float64(n)
		return s.Table(r, table, largest).Cell - emptyCost*empty + airWorth*s.Table(r, table, Unlimited).Cell
	}), largest)
}

// Most returns how many figures with cells of at least a size fit in a room.
func (s *Sizer) Most(r Room, least float64) int {
	return pack.Most(math.MaxInt, func(table pack.Pattern) bool { return s.Table(r, table, Unlimited).Cell >= least })
}

// Fill draws n figures in reading order. Their places do not depend on n.
func (t Table) Fill(n int, figure func(i int) flow.Block) flow.Block {
	const above = 0.35 // of the spare height
	return flow.Placed(pack.Alike(t.Pattern, t.Size, t.room.Gap), t.room.Size, above, n, figure)
}
