// Package line reasons about one row or column, held as bit masks.
package line

import "math/bits"

// Line is a set of filled cells: bit i stands for cell i. Ones is a subset of Known.
// A deduction is a Line too, holding only the cells that it fills.
type Line struct{ Known, Ones uint64 }

// Zeros returns the cells that hold a 0.
func (l Line) Zeros() uint64 { return l.Known &^ l.Ones }

// With returns l together with the cells of fill, which must be empty in l.
func (l Line) With(fill Line) Line { return Line{l.Known | fill.Known, l.Ones | fill.Ones} }

// Without returns those cells of l that are empty in another line.
func (l Line) Without(other Line) Line { return Line{l.Known &^ other.Known, l.Ones &^ other.Known} }

// Shape holds what all lines of one length have in common.
type Shape struct {
	Len, Quota int
	Mask       uint64
}

// Of returns the shape of lines of n cells.
func Of(n int) Shape { return Shape{Len: n, Quota: (n + 1) / 2, Mask: 1<<n - 1} }

// Triples marks the first cell of every three adjacent cells of m.
func Triples(m uint64) uint64 { return m & (m >> 1) & (m >> 2) }

func pairEnds(m uint64) uint64 {
	p := m & (m >> 1)
	return p>>1 | p<<2
}

func gapMiddles(m uint64) uint64 { return (m & (m >> 2)) << 1 }

// Barred marks the cells where one more of the symbol in m would make three alike.
func Barred(m uint64) uint64 { return pairEnds(m) | gapMiddles(m) }

func (s Shape) fill(l Line, ones, zeros uint64) Line {
	known := (ones | zeros) & s.Mask &^ l.Known
	return Line{known, ones & known}
}

// Pairs returns what stands at the ends of two alike.
func (s Shape) Pairs(l Line) Line { return s.fill(l, pairEnds(l.Zeros()), pairEnds(l.Ones)) }

// Gaps returns what stands between two alike.
func (s Shape) Gaps(l Line) Line { return s.fill(l, gapMiddles(l.Zeros()), gapMiddles(l.Ones)) }

// Sweep returns pairs and gaps together.
func (s Shape) Sweep(l Line) Line { return s.fill(l, Barred(l.Zeros()), Barred(l.Ones)) }

// Count returns the rest of a line in which one symbol has reached its quota.
func (s Shape) Count(l Line) Line {
	switch {
	case bits.OnesCount64(l.Ones) >= s.Quota:
		return s.fill(l, 0, s.Mask)
	case bits.OnesCount64(l.Zeros()) >= s.Quota:
		return s.fill(l, s.Mask, 0)
	}
	return Line{}
}

// Left is the quota less the count of the more frequent symbol.
func (s Shape) Left(l Line) int {
	return s.Quota - max(bits.OnesCount64(l.Ones), bits.OnesCount64(l.Zeros()))
}

// Empty counts the cells still to fill.
func (s Shape) Empty(l Line) int { return s.Len - bits.OnesCount64(l.Known) }

// Broken reports whether l has three alike or too many of a symbol.
func (s Shape) Broken(l Line) bool {
	return Triples(l.Ones)|Triples(l.Zeros()) != 0 || s.Left(l) < 0
}

// Close fills every cell on which all completions of l agree. It reports false if there is none.
func (s Shape) Close(l Line) (Line, bool) {
	for fill := s.Sweep(l); fill.Known != 0; fill = s.Sweep(l) {
		l = l.With(fill)
	}
	if s.Broken(l) {
		return l, false
	}
	fill, ok := s.Runs(l)
	l = l.With(fill)
	return l, ok && !s.Broken(l)
}

// Possible counts the full lines that keep rules 1 and 2.
func (s Shape) Possible() int {
	// ways[n][k] counts lines of n cells with k ones, by the symbol of their last run.
	ways := make([][][2]int, s.Len+1)
	for n := range ways {
		ways[n] = make([][2]int, s.Len+1)
	}
	ways[0][0] = [2]int{1, 1}
	for n := 1; n <= s.Len; n++ {
		for k := 0; k <= n; k++ {
			for run := 1; run <= min(2, n); run++ {
				ways[n][k][0] += ways[n-run][k][1]
				if run <= k {
					ways[n][k][1] += ways[n-run][k-run][0]
				}
			}
		}
	}
	total := 0
	for k := s.Len - s.Quota; k <= s.Quota; k++ {
		total += ways[s.Len][k][0] + ways[s.Len][k][1]
	}
	return total
}
