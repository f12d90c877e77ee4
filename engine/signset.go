package engine

import (
	"slices"

	"binarybook/engine/internal/line"
)

// signSet holds a board's signs, each in the line that has both its cells.
type signSet [2][MaxSide]line.Signs

func (set *signSet) add(s Sign) {
	signs, bit := &set[rows][s.Row], uint64(1)<<s.Col
	if s.Down {
		signs, bit = &set[cols][s.Col], 1<<s.Row
	}
	if s.Alike {
		signs.Alike |= bit
	} else {
		signs.Unlike |= bit
	}
}

// signed returns the shape of one line together with its signs.
func (b *board) signed(dir, i int) line.Signed {
	if b.signs == nil {
		return line.Signed{Shape: b.shape[dir]}
	}
	return line.Signed{Shape: b.shape[dir], Signs: b.signs[dir][i]}
}

// signsOf lists those signs of a line that are in a set.
func (b *board) signsOf(dir, i int, set uint64) (all []Sign) {
	signs := b.signed(dir, i).Signs
	for j := range members(set & signs.Any()) {
		all = append(all, Sign{Line{dir == cols, i}.Cell(j), dir == cols, signs.Alike>>j&1 != 0})
	}
	return all
}

// withSignsOf adds the signs of more that are not yet in a list.
func withSignsOf(signs, more []Sign) []Sign {
	for _, s := range more {
		if !slices.Contains(signs, s) {
			signs = append(signs, s)
		}
	}
	return signs
}
