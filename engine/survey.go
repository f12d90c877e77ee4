package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// survey is what solving in looks tells about a puzzle. A look takes the lowest level that can move,
// and fills at once everything that the level's own techniques find.
type survey struct {
	looks    [Master + 1]int
	scarcity int // grows with each look, and most when it had few places to go on
}

// lookWeight is what a look costs a solver when only one line offers a move.
var lookWeight = [...]int{Beginner: 12, Easy: 36, Medium: 120, Hard: 240, Expert: 480, Master: 960}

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

// effort orders the puzzles of a level: by stalls, then by scarcity.
func (s survey) effort() int { return s.stalls()*1_000_000 + s.scarcity }

// staleLines holds, by level and direction, the lines that may have something for it.
// Twins aside, a line that gave a level nothing will give it nothing until it changes.
type staleLines [Hard + 1][2]uint64

// survey solves the board as far as the techniques up to top go.
func (b *board) survey(top Level) (s survey) {
	var stale staleLines
	var found [2][MaxSide]line.Line
	b.stir()
	for level := Beginner; level <= top; {
		var places [2]uint64
		for dir := range places {
			switch {
			case level == Beginner:
				places[dir] = b.glance(dir, &stale, &found[dir])
			case level <= Medium:
				places[dir], stale[level][dir] = b.look(level, dir, stale[level][dir], &found[dir]), 0
			case level == Hard && b.signs == nil:
				places[dir], stale[level][dir] = b.lookHard(dir, stale[level][dir], &found[dir]), 0
			default:
				places[dir] = b.look(level, dir, b.all(dir), &found[dir])
			}
		}
		b.dirty = [2]uint64{}
		count := bits.OnesCount64(places[rows]) + bits.OnesCount64(places[cols])
		if count == 0 {
			level++
			continue
		}
		for dir, todo := range places {
			for ; todo != 0; todo &= todo - 1 {
				i := bits.TrailingZeros64(todo)
				b.write(dir, i, found[dir][i])
			}
		}
		s.looks[level]++
		s.scarcity += lookWeight[level] / count
		level = Beginner
	}
	return s
}

// glance is Beginner's look at the dirty lines, which is most of all looks. It also notes which of them the next levels must see.
func (b *board) glance(dir int, stale *staleLines, found *[MaxSide]line.Line) (places uint64) {
	dir &= 1
	if b.signs != nil {
		stale[Easy][dir] |= b.dirty[dir]
		stale[Medium][dir] |= b.dirty[dir]
		return b.look(Beginner, dir, b.dirty[dir], found)
	}
	shape := b.shape[dir]
	var noneLeft, oneLeft uint64
	for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		l, bit := b.lines[dir][i], todo&-todo
		found[i] = shape.Sweep(l)
		left, open := shape.Left(l), bit&ifAny(l.Known^shape.Mask)
		places |= bit & ifAny(found[i].Known)
		noneLeft |= open & uint64((left-1)>>63)
		oneLeft |= open &^ ifAny(uint64(left^1)&0xff)
	}
	stale[Hard][dir] |= b.dirty[dir]
	stale[Easy][dir] = stale[Easy][dir]&^b.dirty[dir] | noneLeft
	stale[Medium][dir] = stale[Medium][dir]&^b.dirty[dir] | oneLeft
	return places
}

// look notes in found what a level's own techniques fill in some lines, and returns those where they do.
func (b *board) look(level Level, dir int, lines uint64, found *[MaxSide]line.Line) (places uint64) {
	if level == Master {
		if clear(found[:]); dir == rows {
			b.lookWhatIf(found)
		}
	}
	for ; lines != 0; lines &= lines - 1 {
		i := bits.TrailingZeros64(lines)
		switch {
		case level == Master:
		case level == Easy && b.signs == nil:
			found[i] = b.shape[dir].Count(b.lines[dir][i])
		case level == Medium && b.signs == nil:
			found[i], _ = b.shape[dir].Runs(b.lines[dir][i])
		case b.lines[dir][i].Known == b.shape[dir].Mask:
			continue
		default:
			found[i] = line.Line{}
			for _, t := range ownTechniques[level] {
				found[i] = found[i].With(b.find(t, dir, i))
			}
		}
		places |= lines & -lines & ifAny(found[i].Known)
	}
	return places
}

// lookHard is Hard's look at a board without signs: for two-left at the stale lines, and for twins at all.
func (b *board) lookHard(dir int, stale uint64, found *[MaxSide]line.Line) (places uint64) {
	shape, full := b.shape[dir], b.fullLines(dir)
	for i := range members(b.all(dir) &^ full) {
		l := b.lines[dir][i]
		found[i] = line.Line{}
		if stale>>i&1 != 0 && shape.Left(l) == 2 {
			found[i], _ = shape.Runs(l)
		}
		if b.distinct && shape.Empty(l) <= 2 && b.twinsOf(dir, l, full) != 0 {
			found[i] = found[i].With(b.find(Twin, dir, i))
		}
		places |= 1 << i & ifAny(found[i].Known)
	}
	return places
}

// ownTechniques lists what each level adds.
var ownTechniques = func() (own [Master + 1][]Technique) {
	for _, t := range ladder {
		own[t.Level()] = append(own[t.Level()], t)
	}
	return own
}()
