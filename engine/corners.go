package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// Where the corners of a rectangle can change symbols with no rule broken, the grid has a second solution unless one corner is given.
//
//	1 0 0 1 1 0      0 0 1 1 … would do as well for the corners in columns A and C
//	0 1 1 0 0 1      1 1 0 0 …
//
// Such rectangles are far quicker to find than a second solution is by solving.

// rectangle is two rows and two columns.
type rectangle struct {
	top, bottom int
	cols        uint64
}

// rectangles appends those of a full board whose corners may well be able to change symbols. canSwap makes sure.
func (b *board) rectangles(all []rectangle) []rectangle {
	full, mask := b.lines[rows][:b.count(rows)], b.shape[rows].Mask
	// The cells that would make three alike, were they alone to change: with the two above, the two below, or one of each.
	var withAbove, withBelow, between, inRow [MaxSide]uint64
	for row, l := range full {
		inRow[row] = l.Ones&line.Barred(l.Zeros()) | l.Zeros()&line.Barred(l.Ones)
		if row >= 2 {
			upper, lower := full[row-2].Ones^full[row-1].Ones, full[row-1].Ones^l.Ones
			withAbove[row], withBelow[row-2], between[row-1] = lower&^upper, upper&^lower, upper&lower
		}
	}
	for top := range full {
		for bottom := top + 1; bottom < len(full); bottom++ {
			free := (full[top].Ones ^ full[bottom].Ones) & mask &^ withAbove[top] &^ withBelow[bottom]
			if bottom > top+1 {
				free &^= withBelow[top] | between[top] | withAbove[bottom] | between[bottom]
			}
			apart := free &^ inRow[top] &^ inRow[bottom]
			for ones := free & full[top].Ones; ones != 0; ones &= ones - 1 {
				one := ones & -ones
				partners := one<<1 | one>>1
				if one&apart != 0 {
					partners |= apart
				}
				for partners &= free & full[bottom].Ones; partners != 0; partners &= partners - 1 {
					all = append(all, rectangle{top, bottom, one | partners&-partners})
				}
			}
		}
	}
	return all
}

// canSwap reports whether a full board keeps rules 1 and 3, and some signs if not nil, when a rectangle's corners change symbols.
func (b *board) canSwap(r rectangle, signs *signSet) bool {
	pairs := [2]uint64{rows: 1<<r.top | 1<<r.bottom, cols: r.cols}
	for dir, shape := range b.shape {
		for todo := pairs[dir]; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(todo)
			swapped := line.Line{Known: shape.Mask, Ones: b.lines[dir][i].Ones ^ pairs[dir^1]}
			if line.Triples(swapped.Ones)|line.Triples(swapped.Zeros()) != 0 || signs != nil && signs[dir][i].Broken(swapped) != 0 {
				return false
			}
		}
	}
	for dir, shape := range b.shape {
		for todo := pairs[dir]; todo != 0 && b.distinct; todo &= todo - 1 {
			swapped := line.Line{Known: shape.Mask, Ones: b.lines[dir][bits.TrailingZeros64(todo)].Ones ^ pairs[dir^1]}
			if b.twinsOf(dir, swapped, b.all(dir)&^pairs[dir]) != 0 {
				return false
			}
		}
	}
	return true
}
