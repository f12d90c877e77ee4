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

// survey solves the board as far as the techniques up to top go.
func (b *board) survey(top Level) (s survey) {
	// Up to Medium, a line that gave a level nothing will give it nothing until it changes.
	var stale [Master + 1][2]uint64
	var found [2][MaxSide]line.Line
	b.stir()
	for level := Beginner; level <= top; {
		for l := Beginner; l <= Medium; l++ {
			stale[l][rows] |= b.dirty[rows]
			stale[l][cols] |= b.dirty[cols]
		}
		b.dirty = [2]uint64{}
		places := b.look(level, stale[level], &found)
		stale[level] = [2]uint64{}
		count := 0
		for dir := range places {
			for todo := places[dir]; todo != 0; todo &= todo - 1 {
				i := bits.TrailingZeros64(todo)
				b.write(dir, i, found[dir][i])
			}
			count += bits.OnesCount64(places[dir])
		}
		if count == 0 {
			level++
			continue
		}
		s.looks[level]++
		s.scarcity += lookWeight[level] / count
		level = Beginner
	}
	return s
}

// look notes in found what a level's own techniques fill, and returns the lines where they do.
func (b *board) look(level Level, stale [2]uint64, found *[2][MaxSide]line.Line) (places [2]uint64) {
	if level == Master {
		clear(found[rows][:])
		b.lookWhatIf(&found[rows])
		for row, fill := range found[rows] {
			places[rows] |= min(fill.Known, 1) << row
		}
		return places
	}
	for dir, shape := range b.shape {
		if level >= Hard {
			stale[dir] = b.all(dir)
		}
		var moved uint64
		for todo := stale[dir]; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(todo)
			var fill line.Line
			switch l := b.lines[dir][i]; {
			case level == Beginner && b.signs == nil: // most looks are these two, so they go the short way
				fill = shape.Sweep(l)
			case level == Easy && b.signs == nil:
				fill = shape.Count(l)
			case l.Known != shape.Mask:
				for _, t := range ownTechniques[level] {
					fill = fill.With(b.find(t, dir, i))
				}
			}
			found[dir][i] = fill
			moved |= min(fill.Known, 1) << (i & 63)
		}
		places[dir] = moved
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
