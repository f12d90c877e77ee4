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
	only     []Technique // if set, these stand in for the level's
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
	spots, firstIsNeeded := d.thin(start, spots)
	spots = d.keepNeeded(start, spots, firstIsNeeded)
	d.stack[0].copyFrom(start)
	d.add(&d.stack[0], d.kept, nil)
	d.decide(0, spots)
	return d.kept
}

// thin drops, in one pass from the far end, the spots that later ones lead to: most of them.
// It also reports whether it has shown that the first spot left must stay.
func (d *digger) thin(start *board, spots []spot) (left []spot, firstIsNeeded bool) {
	// The last fifth seldom lead to each other, so they go in unseen.
	b, first := &d.stack[0], len(spots)-len(spots)/5
	b.copyFrom(start)
	d.add(b, spots[first:], nil)
	for i := first - 1; i >= 0; i-- {
		if s := spots[i]; !b.holds(s) {
			first--
			spots[first], firstIsNeeded = s, true
			d.add(b, spots[first:first+1], nil)
		}
	}
	return spots[first:], firstIsNeeded
}

// keepNeeded keeps the spots that are known to be needed without solving, and returns the others.
// Besides the first, those are the only given corners of swappable rectangles.
func (d *digger) keepNeeded(start *board, spots []spot, firstIsNeeded bool) []spot {
	var given, needed [MaxSide]uint64
	if firstIsNeeded {
		needed[spots[0].row] = 1 << spots[0].col
	}
	for _, s := range spots {
		given[s.row] |= 1 << s.col
		given[s.partnerRow] |= 1 << s.partnerCol
	}
	for _, r := range d.rectangles {
		top, bottom := (given[r.top]|start.lines[rows][r.top].Known)&r.cols, (given[r.bottom]|start.lines[rows][r.bottom].Known)&r.cols
		isAlone := bits.OnesCount64(top)+bits.OnesCount64(bottom) == 1
		if isAlone && needed[r.top]&top|needed[r.bottom]&bottom == 0 && d.solution.canSwap(r, start.signs) {
			needed[r.top] |= top
			needed[r.bottom] |= bottom
		}
	}
	return slices.DeleteFunc(spots, func(s spot) bool {
		isNeeded := (needed[s.row]>>s.col|needed[s.partnerRow]>>s.partnerCol)&1 != 0
		if isNeeded {
			d.kept = append(d.kept, s)
		}
		return isNeeded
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
	if d.guided && d.only == nil {
		d.guide.settle(b, wanted)
	} else {
		d.settle(b, wanted)
	}
}

// settle is the way without the guide.
func (d *digger) settle(b *board, wanted []spot) {
	if d.only != nil {
		b.close(d.only)
		return
	}
	b.settle(min(d.level, Expert))
	for d.level == Master && !b.holdsAll(wanted) && b.takeShortTrials(d.solution) {
	}
}

// holdsAll is false for no spots, which stand for a board that is wanted whole.
func (b *board) holdsAll(spots []spot) bool {
	return len(spots) > 0 && !slices.ContainsFunc(spots, func(s spot) bool { return !b.holds(s) })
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
