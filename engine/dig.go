package engine

import (
	"math/bits"
	"slices"
)

// spot is a cell that is given or not together with its partner under the symmetry,
// which may be the cell itself.
type spot struct{ row, col, partnerRow, partnerCol uint8 }

// digger takes givens away from a full grid, in a set order, for as long as a level still finishes it.
//
// Trying each given in turn would solve the grid once for each. But a given can go exactly when
// the others lead to it, and settling can be shared. To decide a list of givens:
//
//	settle the second half in      → decide the first half against that board
//	settle what it kept in instead → decide the second half
//
// A given that the board already holds goes at once. The result is that of trying them one by one.
type digger struct {
	level    Level
	solution *board
	kept     []spot
	stack    [16]board
	guide    guide
	guided   bool

	rectangles []rectangle // of the solution
}

// follow readies the digger for a full board, and for the signs on the boards that it will start from.
func (d *digger) follow(solution *board, signs *signSet) {
	d.solution, d.guided, d.rectangles = solution, d.guide.follow(solution, signs, d.level), solution.rectangles(d.rectangles[:0])
}

// dig returns the spots that must be added to start, trying to drop the earliest first.
// It overwrites spots.
func (d *digger) dig(start *board, spots []spot) []spot {
	d.kept = d.kept[:0]
	// One pass from the far end drops all that later spots lead to: most of them.
	b := &d.stack[0]
	b.copyFrom(start)
	first := len(spots)
	for i := len(spots) - 1; i >= 0; i-- {
		if s := spots[i]; !b.holds(s) {
			first--
			spots[first] = s
			d.add(b, spots[first:first+1], nil)
		}
	}
	b.copyFrom(start)
	if spots = spots[first:]; start.signs == nil {
		spots = d.keepLoneCorners(start, spots)
		d.add(b, d.kept, nil)
	}
	d.decide(0, spots)
	return d.kept
}

// keepLoneCorners keeps each spot that is the only given corner of a swappable rectangle, and returns the others.
func (d *digger) keepLoneCorners(start *board, spots []spot) []spot {
	var given, lone [MaxSide]uint64
	for _, s := range spots {
		given[s.row] |= 1 << s.col
		given[s.partnerRow] |= 1 << s.partnerCol
	}
	for _, r := range d.rectangles {
		top, bottom := (given[r.top]|start.lines[rows][r.top].Known)&r.cols, (given[r.bottom]|start.lines[rows][r.bottom].Known)&r.cols
		if bits.OnesCount64(top)+bits.OnesCount64(bottom) == 1 && lone[r.top]&top|lone[r.bottom]&bottom == 0 && d.solution.canSwap(r) {
			lone[r.top] |= top
			lone[r.bottom] |= bottom
		}
	}
	return slices.DeleteFunc(spots, func(s spot) bool {
		isLone := (lone[s.row]>>s.col|lone[s.partnerRow]>>s.partnerCol)&1 != 0
		if isLone {
			d.kept = append(d.kept, s)
		}
		return isLone
	})
}

func (d *digger) decide(depth int, spots []spot) {
	b := &d.stack[depth]
	for {
		open := 0
		for _, s := range spots {
			spots[open] = s
			if !b.holds(s) {
				open++
			}
		}
		if open <= 1 {
			d.kept = append(d.kept, spots[:open]...)
			return
		}
		first, second := spots[:open/2], spots[open/2:open]
		d.stack[depth+1].copyFrom(b)
		d.add(&d.stack[depth+1], second, first)
		before := len(d.kept)
		d.decide(depth+1, first)
		d.add(b, d.kept[before:], second)
		spots = second
	}
}

// add gives a board some spots, and settles it at least until it holds those wanted.
func (d *digger) add(b *board, spots, wanted []spot) {
	for _, s := range spots {
		b.give(s, d.solution)
	}
	if d.guided {
		d.guide.settle(b, wanted)
	} else {
		b.settle(d.level)
	}
}

func (b *board) holds(s spot) bool {
	return b.lines[rows][s.row].Known>>(s.col&63)&(b.lines[rows][s.partnerRow].Known>>(s.partnerCol&63))&1 != 0
}

// give copies a spot from the solution.
func (b *board) give(s spot, solution *board) {
	b.put(int(s.row), int(s.col), solution.lines[rows][s.row].Ones>>(s.col&63))
	if s.row != s.partnerRow || s.col != s.partnerCol {
		b.put(int(s.partnerRow), int(s.partnerCol), solution.lines[rows][s.partnerRow].Ones>>(s.partnerCol&63))
	}
}
