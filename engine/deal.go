package engine

import "math/bits"

// retreat says how far a dealer goes back from a dead end: the further, the longer it has been stuck.
type retreat struct{ stuck, furthest int }

// reached notes that so many lines are dealt.
func (r *retreat) reached(dealt int) {
	if dealt > r.furthest {
		*r = retreat{furthest: dealt}
	}
}

// from returns how many of the lines dealt are to stay.
func (r *retreat) from(dealt int) int {
	r.stuck++
	return max(0, dealt-(1<<bits.TrailingZeros(uint(r.stuck))-1))
}

// cellDealer fills a board of any size at random, cell by cell along its lines, and solves what it can after each.
type cellDealer struct {
	saved [MaxSide + 1]board // saved[i] is the board before line i was dealt
}

// deal fills b, which must be settled, and reports false after too many dead ends.
func (d *cellDealer) deal(b *board, rnd *random, deadEnds int) bool {
	// Dealing the short lines meets their clashes under rule 3 as early as can be.
	dir := rows
	if b.shape[cols].Len < b.shape[rows].Len {
		dir = cols
	}
	level := linesAlone
	if b.crowded(3) {
		level = Expert
	} else if b.shape[dir].Len <= 12 {
		level = Hard
	}
	var back retreat
	for i := 0; i < b.count(dir); {
		d.saved[i].copyFrom(b)
		if b.dealLine(dir, i, level, rnd) {
			i++
			back.reached(i)
			continue
		}
		if deadEnds--; deadEnds < 0 {
			return false
		}
		i = back.from(i)
		b.copyFrom(&d.saved[i])
	}
	return true
}

func (b *board) dealLine(dir, i int, level Level, rnd *random) bool {
	for {
		empty := b.shape[dir].Mask &^ b.lines[dir][i].Known
		if empty == 0 {
			return true
		}
		row, col := i, bits.TrailingZeros64(empty)
		if dir == cols {
			row, col = col, row
		}
		b.put(row, col, b.likelySymbol(row, col, rnd))
		if !b.settle(level) {
			return false
		}
	}
}

// likelySymbol draws a symbol, leaning towards the one that the cell's row and column need more of.
func (b *board) likelySymbol(row, col int, rnd *random) uint64 {
	r, c := b.lines[rows][row], b.lines[cols][col]
	rowQuota, colQuota := b.shape[rows].Quota, b.shape[cols].Quota
	ones := (rowQuota - bits.OnesCount64(r.Ones)) * (colQuota - bits.OnesCount64(c.Ones))
	zeros := (rowQuota - bits.OnesCount64(r.Zeros())) * (colQuota - bits.OnesCount64(c.Zeros()))
	return uint64(rnd.below(ones+zeros)-ones) >> 63
}
