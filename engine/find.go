package engine

import "binarybook/engine/internal/line"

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
	case Twin, TwinDeep:
		if !b.distinct || (shape.Empty(l) <= 2) != (t == Twin) {
			break
		}
		if twins := b.twinsOf(dir, l, b.fullLines(dir)); twins != 0 {
			fill, _ := b.unlike(dir, l, twins)
			return fill
		}
	case LastOne, TwoLeft, Runs:
		if left := shape.Left(l); t != Runs && left != mostLeft[t.Level()] {
			break
		}
		if closed, ok := shape.Close(l); ok {
			return line.Line{Known: closed.Known &^ l.Known, Ones: closed.Ones &^ l.Known}
		}
	}
	return line.Line{}
}

func (b *board) fullLines(dir int) (full uint64) {
	for i, l := range b.lines[dir][:b.count(dir)] {
		if l.Known == b.shape[dir].Mask {
			full |= 1 << i
		}
	}
	return full
}

// finishesWithout reports whether a level's other techniques finish the board, easiest first.
func (b *board) finishesWithout(missing Technique, level Level) bool {
	usable := ladderUpTo(min(level, Expert))
	for rung := 0; rung < len(usable); {
		if t := usable[rung]; t != missing && b.applyEverywhere(t) {
			rung = 0
		} else {
			rung++
		}
	}
	return b.finished()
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
