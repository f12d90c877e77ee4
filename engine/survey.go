package engine

import "binarybook/engine/internal/line"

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
	// A line that gave a level nothing will give it nothing until it changes, twins aside.
	var stale [Master + 1][2]uint64
	var found [2][MaxSide]line.Line
	b.stir()
	for level := Beginner; level <= top; {
		for l := Beginner; l <= top; l++ {
			stale[l][rows] |= b.dirty[rows]
			stale[l][cols] |= b.dirty[cols]
		}
		b.dirty = [2]uint64{}
		places := b.look(level, stale[level], &found)
		stale[level] = [2]uint64{}
		count := 0
		for dir := range places {
			for i := range members(places[dir]) {
				b.write(dir, i, found[dir][i])
				count++
			}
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
		for i := range members(stale[dir]) {
			var fill line.Line
			switch level {
			case Beginner:
				fill = shape.Sweep(b.lines[dir][i])
			case Easy:
				fill = shape.Count(b.lines[dir][i])
			case Medium:
				fill = b.find(LastOne, dir, i)
			case Hard:
				fill = b.find(TwoLeft, dir, i).With(b.find(Twin, dir, i))
			default:
				fill = b.find(Runs, dir, i).With(b.find(TwinDeep, dir, i))
			}
			if b.signs != nil && level <= Easy {
				fill = fill.With(b.find([...]Technique{Beginner: BySign, Easy: EqualPair}[level], dir, i))
			}
			found[dir][i] = fill
			places[dir] |= min(fill.Known, 1) << (i & 63)
		}
	}
	return places
}
