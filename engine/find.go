package engine

import (
	"slices"

	"binarybook/engine/internal/line"
)

// find returns what one technique, other than WhatIf, fills in one line as it stands.
func (b *board) find(t Technique, dir, i int) line.Line {
	shape, l := b.shape[dir], b.lines[dir][i]
	if l.Known == shape.Mask {
		return line.Line{}
	}
	switch t {
	case Pair:
		return shape.Pairs(l)
	case Gap:
		return shape.Gaps(l)
	case Count:
		return shape.Count(l)
	case BySign:
		return b.signed(dir, i).BySign(l)
	case EqualPair:
		return b.signed(dir, i).EqualPairs(l)
	case Twin, TwinDeep:
		if !b.distinct || (shape.Empty(l) <= 2) != (t == Twin) {
			break
		}
		if twins := b.possibleTwins(dir, i); twins != 0 {
			fill, _ := b.unlike(dir, i, twins)
			return fill
		}
	case LastOne, TwoLeft, Runs:
		if t == LastOne && shape.Left(l) != 1 || t == TwoLeft && shape.Left(l) != 2 {
			break
		}
		if closed, ok := b.signed(dir, i).Close(l); ok {
			return line.Line{Known: closed.Known &^ l.Known, Ones: closed.Ones &^ l.Known}
		}
	}
	return line.Line{}
}

// possibleTwins returns the full lines that line i could still turn into, with its signs kept.
func (b *board) possibleTwins(dir, i int) uint64 {
	twins := b.twinsOf(dir, b.lines[dir][i], b.fullLines(dir))
	for j := range members(twins) {
		if b.signed(dir, i).Signs.Broken(b.lines[dir][j]) != 0 {
			twins &^= 1 << j
		}
	}
	return twins
}

func (b *board) fullLines(dir int) (full uint64) {
	for i, l := range b.lines[dir][:b.count(dir)] {
		if l.Known == b.shape[dir].Mask {
			full |= 1 << i
		}
	}
	return full
}

// finishesWithout reports whether a level's other techniques finish the board.
func (b *board) finishesWithout(missing Technique, level Level) bool {
	others := slices.DeleteFunc(slices.Clone(ladderUpTo(min(level, Expert))), func(t Technique) bool { return t == missing })
	b.close(others)
	return b.finished()
}

// close applies some techniques, easiest first, until none moves.
func (b *board) close(usable []Technique) {
	for rung := 0; rung < len(usable); {
		if b.applyEverywhere(usable[rung]) {
			rung = 0
		} else {
			rung++
		}
	}
}

func (b *board) applyEverywhere(t Technique) (moved bool) {
	for dir := range b.lines {
		for i := range b.count(dir) {
			if fill := b.find(t, dir, i); fill.Known != 0 {
				b.write(dir, i, fill)
				moved = true
			}
		}
	}
	return moved
}
