package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// linesAlone is a level for dealing: all that a line says of itself, and nothing from comparing lines.
const linesAlone Level = 0

// mostLeft is the largest "left" at which each level reasons about a whole line.
var mostLeft = [...]int{linesAlone: MaxSide, Beginner: -1, Easy: -1, Medium: 1, Hard: 2, Expert: MaxSide, Master: MaxSide}

// settle applies a level's techniques until nothing moves, and reports false if a rule breaks.
// Every technique is monotone, so it may take the cheapest first. It records nothing:
// this is the generator's inner loop.
func (b *board) settle(level Level) bool {
	for {
		for b.dirty[rows]|b.dirty[cols] != 0 {
			if !b.sweep(rows, level) || !b.sweep(cols, level) {
				return false
			}
		}
		if !b.reason(rows, level) {
			return false
		}
		if b.dirty[cols] != 0 {
			continue
		}
		if !b.reason(cols, level) {
			return false
		}
		if b.dirty[rows] == 0 && (level < Master || !b.tryCells()) {
			return true
		}
	}
}

// sweep applies sign, pair, gap and (above Beginner) equal-pair and count to the dirty lines of one direction.
func (b *board) sweep(dir int, level Level) bool {
	dir &= 1
	own, crossing := &b.lines[dir], &b.lines[dir^1]
	mask, quota := b.shape[dir].Mask, b.shape[dir].Quota
	if level == Beginner {
		quota = MaxSide
	}
	todo := b.dirty[dir]
	b.touched[dir] |= todo
	var again, crossed, broken uint64
	for ; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		l := own[i]
		zeros := l.Zeros()
		toZero, toOne := line.Barred(l.Ones), line.Barred(zeros)
		if b.signs != nil {
			byOnes, byZeros := forcedBySigns(b.signs[dir][i], l, level)
			toOne, toZero = toOne|byOnes, toZero|byZeros
		}
		// Each of these is negative when its symbol is over its quota.
		onesLeft, zerosLeft := quota-bits.OnesCount64(l.Ones), quota-bits.OnesCount64(zeros)
		broken |= toZero&l.Ones | toOne&zeros | uint64((onesLeft|zerosLeft)>>63)
		toZero |= uint64((onesLeft - 1) >> 63)
		toOne |= uint64((zerosLeft - 1) >> 63)
		if known := (toZero | toOne) & mask &^ l.Known; known != 0 {
			fill := line.Line{Known: known, Ones: toOne & known}
			own[i] = l.With(fill)
			again |= todo & -todo
			crossed |= known
			spread(crossing, i, fill)
		}
	}
	b.dirty[dir] = again
	b.dirty[dir^1] |= crossed
	return broken == 0
}

func forcedBySigns(signs line.Signs, l line.Line, level Level) (ones, zeros uint64) {
	ones, zeros = signs.Beyond(l)
	if level == Beginner {
		return ones, zeros
	}
	pairedOnes, pairedZeros := signs.Paired(l)
	return ones | pairedOnes, zeros | pairedZeros
}

// reason applies the whole-line techniques to the touched lines of one direction, and keeps rule 3.
func (b *board) reason(dir int, level Level) bool {
	dir &= 1
	shape, own := b.shape[dir], &b.lines[dir]
	touched := b.touched[dir]
	b.touched[dir] = 0
	for todo := touched; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		l := own[i]
		if empty := shape.Empty(l); empty == 0 {
			if b.distinct && b.twinsOf(dir, l, b.full[dir]&^(todo&-todo)) != 0 {
				return false
			}
			b.full[dir] |= todo & -todo
			continue
		} else if empty <= 2 {
			b.near[dir] |= todo & -todo
		}
		if shape.Left(l) <= mostLeft[level] {
			var fill line.Line
			var ok bool
			if b.signs == nil {
				fill, ok = shape.Runs(l)
			} else {
				fill, ok = b.signed(dir, i).Close(l)
			}
			if !ok {
				return false
			}
			if fill.Known != 0 {
				b.write(dir, i, fill)
			}
		}
	}
	return level < Hard || !b.distinct || b.avoidTwins(dir, level, touched)
}

// avoidTwins applies rule 3 wherever a touched line is, or has become, one of a possible pair.
func (b *board) avoidTwins(dir int, level Level, touched uint64) bool {
	full := b.full[dir]
	open := b.near[dir] &^ full
	if level >= Expert {
		open = b.all(dir) &^ full
	}
	if touched&full == 0 {
		open &= touched
	}
	if full == 0 {
		return true
	}
	for ; open != 0; open &= open - 1 {
		i := bits.TrailingZeros64(open)
		l := b.lines[dir][i]
		twins := b.twinsOf(dir, l, full)
		if twins == 0 || (twins|open&-open)&touched == 0 {
			continue
		}
		fill, ok := b.unlike(dir, i, twins)
		if !ok {
			return false
		}
		b.write(dir, i, fill)
	}
	return true
}

// twinsOf returns those of some full lines that l could still turn into.
func (b *board) twinsOf(dir int, l line.Line, full uint64) (twins uint64) {
	for i, other := range b.lines[dir][:bits.Len64(full)] {
		twins |= 1 << (i & 63) &^ ifAny(other.Ones&l.Known^l.Ones)
	}
	return twins & full
}

func (b *board) unlike(dir, i int, twins uint64) (line.Line, bool) {
	struck := make([]uint64, 0, MaxSide)
	for j := range members(twins) {
		struck = append(struck, b.lines[dir][j].Ones)
	}
	return b.signed(dir, i).Unlike(b.lines[dir][i], struck)
}
