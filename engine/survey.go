package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// survey is what solving in looks tells about a puzzle. A look takes the lowest level that can move,
// and fills at once everything that the level's own techniques find.
type survey struct {
	looks        [Master + 1]int
	filledBefore [Master + 1]int // the cells filled before each level's first look
	filled       int
	work         int
	longestTrial int    // in waves
	trials       []Cell // one from each of Master's looks
}

// lookCost is the work of finding a move at each level, when only one cell offers it.
var lookCost = [...]int{Beginner: 4, Easy: 12, Medium: 40, Hard: 80, Expert: 160, Master: 240}

// note adds a look, which took trials of so many waves if it is Master's.
func (s *survey) note(level Level, filled, waves int) {
	if s.looks[level] == 0 {
		s.filledBefore[level] = s.filled
	}
	s.looks[level]++
	s.filled += filled
	s.work += filled + lookCost[level]*max(waves, 1)/filled
	s.longestTrial = max(s.longestTrial, waves)
}

func (s survey) level() Level {
	level := Master
	for level > Beginner && s.looks[level] == 0 {
		level--
	}
	return level
}

func (s survey) stalls() int {
	if level := s.level(); level > Beginner {
		return s.looks[level]
	}
	return 0
}

// staleLines holds, by level and direction, the lines that may have something for it.
// Twins aside, a line that gave a level nothing will give it nothing until it changes.
type staleLines [Hard + 1][2]uint64

// trialLook is Master's look. It returns the cells that it finds, and the length of their trials if it has measured them.
type trialLook func(b *board) (found []Fill, waves int)

// survey solves the board as far as the techniques up to top go.
// Stalls are counted with [board.allTrials], and work with [board.shortestTrials].
func (b *board) survey(top Level, tryCells trialLook) (s survey) {
	var stale staleLines
	var found [2][MaxSide]line.Line
	b.stir()
	for level := Beginner; level <= top; {
		var filled, waves int
		if level == Master {
			var fills []Fill
			fills, waves = tryCells(b)
			filled = len(fills)
			b.fill(fills...)
			if filled > 0 {
				s.trials = append(s.trials, fills[0].Cell)
			}
		} else {
			places := [2]uint64{b.look(level, rows, &stale, &found[rows]), b.look(level, cols, &stale, &found[cols])}
			b.dirty = [2]uint64{}
			filled = b.writeAll(places, &found)
		}
		if filled == 0 {
			level++
			continue
		}
		s.note(level, filled, waves)
		level = Beginner
	}
	return s
}

// writeAll writes what was found in some lines, and returns how many cells that fills.
func (b *board) writeAll(places [2]uint64, found *[2][MaxSide]line.Line) (filled int) {
	for dir, todo := range places {
		for ; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(todo)
			filled += bits.OnesCount64(found[dir][i].Known &^ b.lines[dir][i].Known)
			b.write(dir, i, found[dir][i])
		}
	}
	return filled
}

// look notes in found what a level's own techniques fill in one direction, and returns the lines where they do.
// The levels below it must have nothing left to fill.
func (b *board) look(level Level, dir int, stale *staleLines, found *[MaxSide]line.Line) (places uint64) {
	lines := b.all(dir)
	if level <= Hard {
		lines, stale[level][dir] = stale[level][dir], 0
	}
	switch level {
	case Beginner:
		return b.glance(dir, stale, found)
	case Easy:
		for i := range members(lines) {
			if found[i] = b.shape[dir].Count(b.lines[dir][i]); b.signs != nil {
				found[i] = found[i].With(b.signed(dir, i).EqualPairs(b.lines[dir][i]))
			}
		}
	case Medium:
		for i := range members(lines) {
			found[i] = b.agreed(dir, i)
		}
	case Hard:
		return b.lookHard(dir, lines, found)
	case Expert:
		for i := range members(lines) {
			found[i] = b.find(Runs, dir, i).With(b.find(TwinDeep, dir, i))
		}
	}
	for i := range members(lines) {
		places |= 1 << i & ifAny(found[i].Known)
	}
	return places
}

// glance is Beginner's look at the dirty lines, which is most of all looks. It also notes which of them the next levels must see.
func (b *board) glance(dir int, stale *staleLines, found *[MaxSide]line.Line) (places uint64) {
	dir &= 1
	shape := b.shape[dir]
	var easy, medium uint64
	for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		l, bit := b.lines[dir][i], todo&-todo
		found[i] = shape.Sweep(l)
		if b.signs != nil {
			found[i] = found[i].With(b.signed(dir, i).BySign(l))
			easy |= bit & ifAny(b.signs[dir][i].Open(l).Alike)
		}
		left, open := shape.Left(l), bit&ifAny(l.Known^shape.Mask)
		places |= bit & ifAny(found[i].Known)
		noneLeft, oneLeft := ^ifAny(uint64(max(left, 0))), ^ifAny(uint64(uint8(left-1)))
		easy |= open & noneLeft
		medium |= open & oneLeft
	}
	stale[Hard][dir] |= b.dirty[dir]
	stale[Easy][dir] = stale[Easy][dir]&^b.dirty[dir] | easy
	stale[Medium][dir] = stale[Medium][dir]&^b.dirty[dir] | medium
	return places
}

// lookHard is Hard's look: for two-left at the stale lines, and for twins at all.
func (b *board) lookHard(dir int, stale uint64, found *[MaxSide]line.Line) (places uint64) {
	shape, full := b.shape[dir], b.fullLines(dir)
	for i := range members(b.all(dir) &^ full) {
		l := b.lines[dir][i]
		found[i] = line.Line{}
		if stale>>i&1 != 0 && shape.Left(l) == 2 {
			found[i] = b.agreed(dir, i)
		}
		if b.distinct && shape.Empty(l) <= 2 && b.twinsOf(dir, l, full) != 0 {
			found[i] = found[i].With(b.find(Twin, dir, i))
		}
		places |= 1 << i & ifAny(found[i].Known)
	}
	return places
}

// agreed returns the empty cells on which all completions of a line agree, once its pairs and gaps are done.
func (b *board) agreed(dir, i int) line.Line {
	if b.signs != nil {
		return b.find(Runs, dir, i)
	}
	fill, _ := b.shape[dir].Runs(b.lines[dir][i])
	return fill
}
