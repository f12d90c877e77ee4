package line

import "slices"

// Unlike returns the cells on which all completions of l agree once those in twins are struck.
// It reports false when no completion is left.
func (s Signed) Unlike(l Line, twins []uint64) (Line, bool) {
	first, ok := s.escape(l, twins)
	if !ok {
		return Line{}, false
	}
	agreed := s.Shape.Mask &^ l.Known
	for todo := agreed; todo != 0; todo &= agreed {
		cell := todo & -todo
		todo &^= cell
		if other, ok := s.escape(l.With(Line{cell, cell &^ first}), twins); ok {
			agreed &^= other ^ first
		}
	}
	return Line{agreed, first & agreed}, true
}

// escape finds a completion that is not a twin. Close leaves no dead ends, so the search
// turns back at most once for each twin.
func (s Signed) escape(l Line, twins []uint64) (uint64, bool) {
	l, ok := s.Close(l)
	if !ok {
		return 0, false
	}
	empty := s.Shape.Mask &^ l.Known
	if empty == 0 {
		return l.Ones, !slices.Contains(twins, l.Ones)
	}
	cell := empty & -empty
	if full, ok := s.escape(l.With(Line{cell, cell &^ twins[0]}), twins); ok {
		return full, true
	}
	return s.escape(l.With(Line{cell, cell & twins[0]}), twins)
}
