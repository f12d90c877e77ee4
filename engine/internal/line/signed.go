package line

import "math/bits"

// Signs are those of one line: bit i stands for the sign between cell i and the next.
type Signs struct{ Alike, Unlike uint64 }

// Any marks the signs of both kinds.
func (s Signs) Any() uint64 { return s.Alike | s.Unlike }

// Open keeps the signs that have an empty cell beside them, and so may still say something.
func (s Signs) Open(l Line) Signs {
	closed := l.Known & (l.Known >> 1)
	return Signs{s.Alike &^ closed, s.Unlike &^ closed}
}

func across(cells, signs uint64) uint64 { return (cells&signs)<<1 | cells>>1&signs }

// Beyond marks the cells that the signs beside filled cells make a 1, and those that they make a 0.
func (s Signs) Beyond(l Line) (ones, zeros uint64) {
	return across(l.Ones, s.Alike) | across(l.Zeros(), s.Unlike), across(l.Zeros(), s.Alike) | across(l.Ones, s.Unlike)
}

// Paired marks the empty cells, joined by =, that would make three alike with a neighbour unless they are 1s, and likewise 0s.
func (s Signs) Paired(l Line) (ones, zeros uint64) {
	pairs := s.Alike &^ l.Known &^ (l.Known >> 1)
	ones, zeros = pairs&(l.Zeros()<<1|l.Zeros()>>2), pairs&(l.Ones<<1|l.Ones>>2)
	return ones | ones<<1, zeros | zeros<<1
}

// Broken marks the signs whose cells are filled against them.
func (s Signs) Broken(l Line) uint64 {
	differ := l.Ones ^ l.Ones>>1
	return l.Known & (l.Known >> 1) & (s.Alike&differ | s.Unlike&^differ)
}

// Signed is the shape of one line together with its signs, which may be none.
type Signed struct {
	Shape Shape
	Signs Signs
}

// BySign returns what the signs beside filled cells fill.
func (s Signed) BySign(l Line) Line {
	ones, zeros := s.Signs.Beyond(l)
	return s.Shape.fill(l, ones, zeros)
}

// EqualPairs returns the pairs joined by = that stand next to a filled cell.
func (s Signed) EqualPairs(l Line) Line {
	ones, zeros := s.Signs.Paired(l)
	return s.Shape.fill(l, ones, zeros)
}

// Close fills every cell on which all completions that keep the signs agree. It reports false if there is none.
func (s Signed) Close(l Line) (Line, bool) {
	if s.Signs.Open(l).Any() == 0 {
		closed, ok := s.Shape.Close(l)
		return closed, ok && s.Signs.Broken(l) == 0
	}
	return s.agreed(l, 1<<s.Shape.Quota|1<<(s.Shape.Len-s.Shape.Quota))
}

// tally says how the start of a line can be filled: for each way to end, the set of the numbers of 1s that it can hold.
// Counts past 31 drop out, and are far over any quota.
type tally struct{ zero, twoZeros, one, twoOnes uint32 }

const longest = 40

// tallies works along a line, keeping rule 1 and the signs, and returns the numbers of 1s that the whole can hold.
func (s Signed) tallies(l Line, after *[longest]tally) uint32 {
	allowed := func(barred uint64, i int) uint32 { return uint32(barred>>(i&63))&1 - 1 }
	zeros, mustChange, mustStay := l.Zeros(), s.Signs.Unlike<<1, s.Signs.Alike<<1
	t := tally{twoZeros: 1, twoOnes: 1} // so that either symbol may start
	for i := range after[:s.Shape.Len] {
		zero, one, stay, change := allowed(l.Ones, i), allowed(zeros, i), allowed(mustChange, i), allowed(mustStay, i)
		t = tally{
			zero: (t.one | t.twoOnes) & change & zero, twoZeros: t.zero & stay & zero,
			one: (t.zero | t.twoZeros) << 1 & change & one, twoOnes: t.one << 1 & stay & one,
		}
		after[i] = t
	}
	return t.zero | t.twoZeros | t.one | t.twoOnes
}

// agreed fills the cells on which all the fillings with one of some numbers of 1s agree.
// It walks back through the tallies, keeping what leads to such an end.
func (s Signed) agreed(l Line, counts uint32) (Line, bool) {
	var after [longest]tally
	if s.tallies(l, &after)&counts == 0 {
		return l, false
	}
	var canBeZero, canBeOne uint64
	wanted := tally{counts, counts, counts, counts}
	for i := s.Shape.Len - 1; i >= 0; i-- {
		t := after[i]
		t = tally{t.zero & wanted.zero, t.twoZeros & wanted.twoZeros, t.one & wanted.one, t.twoOnes & wanted.twoOnes}
		canBeZero = canBeZero<<1 | uint64(min(t.zero|t.twoZeros, 1))
		canBeOne = canBeOne<<1 | uint64(min(t.one|t.twoOnes, 1))
		wanted = tally{zero: t.twoZeros | t.one>>1, twoZeros: t.one >> 1, one: t.twoOnes>>1 | t.zero, twoOnes: t.zero}
	}
	return Line{canBeZero ^ canBeOne, canBeOne &^ canBeZero}, true
}

// part cuts a span of cells out of a line, with the signs inside it.
func (s Signed) part(l Line, span uint64) (Signed, Line) {
	from, inside := bits.TrailingZeros64(span), span&(span>>1)
	return Signed{Of(bits.OnesCount64(span)), Signs{s.Signs.Alike & inside >> from, s.Signs.Unlike & inside >> from}},
		Line{l.Known & span >> from, l.Ones & span >> from}
}
