package line

import "math/bits"

// Reason says by counting why some cells of a line with signs are forced.
//
//	1 1 0 . .×. . 1      the × takes a 1, which is the last: the other cells are 0s
//	1 0 1 . . .=. 1      the = would take two 1s, and one is left: both are 0s
type Reason struct {
	ScarceIsOne bool
	Stretches   []Stretch
	Spare       int // what the stretches leave of the scarce symbol: 0, or 1 when Fill is a pair joined by =
	Fill        Line
	Signs       uint64 // those that it rests on
}

// Reason finds the count with the fewest stretches that forces a cell, in a line where nothing easier is left to do.
// Some cells are forced with no such count.
func (s Signed) Reason(l Line) (best Reason, found bool) {
	for _, way := range []cutting{fromStart, fromEnd, uncut} {
		for _, scarceIsOne := range []bool{true, false} {
			seen := l
			if !scarceIsOne {
				seen.Ones = l.Zeros()
			}
			r := s.countOnes(seen, way)
			if r.Fill.Known == 0 || found && len(r.Stretches)+r.Spare >= len(best.Stretches)+best.Spare {
				continue
			}
			if r.ScarceIsOne = scarceIsOne; !scarceIsOne {
				r.Fill.Ones = r.Fill.Zeros()
			}
			best, found = r, true
		}
		if found {
			break
		}
	}
	return best, found
}

// cutting is a way to cut a span into stretches. In 1 . . . either three cells must take a 0, and each choice frees another cell.
type cutting int

const (
	fromStart cutting = iota
	fromEnd
	uncut
)

// countOnes gives the reason that running out of 1s offers. Its Fill is empty if there is none.
func (s Signed) countOnes(l Line, way cutting) Reason {
	r := Reason{Spare: s.Shape.Quota - bits.OnesCount64(l.Ones)}
	outside, open := s.Shape.Mask&^l.Known, s.Signs.Open(l)
	for rest := s.Shape.Mask &^ l.Ones; rest != 0; {
		span := rest &^ (rest + rest&-rest)
		r.Stretches, rest = append(r.Stretches, s.narrowest(l, span, way)...), rest&^span
	}
	for _, stretch := range r.Stretches {
		r.Spare -= stretch.Takes
		outside &^= stretch.Cells
		r.Signs |= open.Any() & stretch.Cells & (stretch.Cells >> 1)
	}
	switch pairs := open.Alike & outside & (outside >> 1); {
	case r.Spare == 1 && pairs != 0:
		first := pairs & -pairs
		r.Fill.Known, r.Signs = first*3, r.Signs|first
	case r.Spare == 0 && outside != 0:
		r.Fill.Known = outside
	case r.Spare == 0:
		for _, stretch := range r.Stretches {
			part, cells := s.part(l, stretch.Cells)
			closed, _ := part.agreed(cells, 1<<stretch.Takes)
			from := bits.TrailingZeros64(stretch.Cells)
			r.Fill = r.Fill.With(Line{closed.Known << from &^ l.Known, closed.Ones << from})
		}
	}
	return r
}

// fewest counts the 1s that a span must take, going by its own cells and signs.
func (s Signed) fewest(l Line, span uint64) int {
	part, cells := s.part(l, span)
	return bits.TrailingZeros32(part.tallies(cells, new([longest]tally)))
}

// narrowest cuts a span without 1s into the shortest stretches that together take as many 1s as it does.
func (s Signed) narrowest(l Line, span uint64, way cutting) []Stretch {
	takes := s.fewest(l, span)
	if takes == 0 {
		return nil
	}
	first, length := span&-span, bits.OnesCount64(span)
	for cut := 1; cut < length && way != uncut; cut++ {
		start := first<<cut - first
		if way == fromEnd {
			start = first<<(length-cut) - first
		}
		if s.fewest(l, start)+s.fewest(l, span&^start) == takes {
			return append(s.narrowest(l, start, way), s.narrowest(l, span&^start, way)...)
		}
	}
	return []Stretch{{span, takes}}
}
