package line

import "math/bits"

// Once pairs and gaps are done, a line forces a cell only when the fewest 0s that can break up
// its runs of 1s are all the 0s it has left (or the same with the symbols swapped). Place those
// 0s as late as possible, then as early as possible: the k-th 0 lies between its two places, and
// can stand on any empty cell there.
//
//	line       0 . . . . 0     with one 0 left
//	latest     . . . 0 . .
//	earliest   . . 0 . . .     so the line is 0 1 . . 1 0
//
// A cell outside every such span is a 1, and a span of one cell is a 0.

// latest places the fewest of the scarce symbol that leave no three of the other, each as late as it can.
func (s Shape) latest(scarce, other uint64) (placed uint64) {
	for t := Triples(s.Mask &^ scarce); t != 0; {
		at := (t & -t) << 2
		at = at&^other | (at&other)>>1
		placed |= at
		t &= -(at << 1)
	}
	return placed
}

func (s Shape) earliest(scarce, other uint64) (placed uint64) {
	for t := Triples(s.Mask &^ scarce); t != 0; {
		at := uint64(1) << ((bits.Len64(t) - 1) & 63)
		at = at&^other | (at&other)<<1
		placed |= at
		t &= (at - 1) >> 2
	}
	return placed
}

// Runs returns the cells on which all completions agree, for a line whose pairs and gaps are done.
// It reports false when the line has too few of a symbol left to be completed.
func (s Shape) Runs(l Line) (Line, bool) {
	if s.isSlack(l) {
		return Line{}, true
	}
	scarce, late, spare := s.tightest(l)
	if spare != 0 {
		return Line{}, spare > 0
	}
	other := l.Known &^ scarce
	early := s.earliest(scarce, other)
	certain, never := late&early, ^(late<<1 - early)
	if scarce == l.Ones {
		return s.fill(l, certain, never), true
	}
	return s.fill(l, never, certain), true
}

// isSlack is a quick test for most of the lines in which runs force nothing and break nothing.
func (s Shape) isSlack(l Line) bool {
	scarce, other := l.Ones, l.Zeros()
	most, fewest := bits.OnesCount64(scarce), bits.OnesCount64(other)
	if most == fewest {
		return s.Len&1 == 0 // each placing needs two empty cells, so none is over to be forced
	}
	if most < fewest {
		scarce, other, most = other, scarce, fewest
	}
	// Each placing serves three cells, of which only a filled one can be shared with the next.
	needy := Triples(s.Mask &^ scarce)
	needy |= needy<<1 | needy<<2
	return bits.OnesCount64(needy)+bits.OnesCount64(needy&other) < 3*(s.Quota-most)
}

// tightest finds the symbol that can run short, its latest places, and how many it has to spare.
// Runs take at most half of their cells, so only the more frequent symbol can.
func (s Shape) tightest(l Line) (scarce, late uint64, spare int) {
	scarce, other := l.Ones, l.Zeros()
	most, fewest := bits.OnesCount64(scarce), bits.OnesCount64(other)
	if most < fewest {
		scarce, other, most, fewest = other, scarce, fewest, most
	}
	late = s.latest(scarce, other)
	spare = s.Quota - most - bits.OnesCount64(late)
	if most == fewest && spare > 0 {
		scarce, late = other, s.latest(other, scarce)
		spare = s.Quota - most - bits.OnesCount64(late)
	}
	return scarce, late, spare
}

// Stretch is a span of cells without the scarce symbol, and how many of it the span must take.
type Stretch struct {
	Cells uint64
	Takes int
}

// Stretches gives the reason behind Runs: which symbol is used up, and by which spans.
func (s Shape) Stretches(l Line) (scarceIsOne bool, all []Stretch) {
	scarce, late, _ := s.tightest(l)
	for open := s.Mask &^ scarce; open != 0; {
		span := open &^ (open + open&-open)
		if takes := bits.OnesCount64(span & late); takes > 0 {
			all = append(all, Stretch{span, takes})
		}
		open &^= span
	}
	return scarce == l.Ones, all
}
