package engine

import (
	"errors"
	"fmt"
)

// Puzzle is a grid with its grade.
type Puzzle struct {
	Givens   Grid // with the signs, if any
	Solution Grid // the zero Grid unless there is exactly one solution
	Distinct bool // rule 3
	Level    Level
	Stalls   int   // how often the levels below Level come to a stop
	Work     int   // estimates how long the search for moves takes; 0 unless some level finishes the puzzle
	Marks    Marks // none unless it has been given some
}

// Sound reports whether the puzzle is known to have exactly one solution.
func (p Puzzle) Sound() bool { return p.Level >= Beginner && p.Level <= Beyond }

// Grade finds a grid's level or other verdict, and its solution if it has exactly one.
func Grade(g Grid, distinct bool) Puzzle {
	p := Puzzle{Givens: g, Distinct: distinct, Level: Unsolvable}
	if g.width == 0 {
		return p
	}
	var b board
	b.load(g, distinct)
	s := b.survey(Master, (*board).allTrials)
	if _, broken := b.breach(); broken {
		return p
	}
	if b.finished() {
		p.Solution, p.Level, p.Stalls, p.Work = b.grid(), s.level(), s.stalls(), s.work
		if p.Level == Master {
			b.load(g, distinct)
			p.Work = b.survey(Master, (*board).shortestTrials).work
		}
		return p
	}
	switch solutions, complete := search(&b, 2, searchWork); {
	case len(solutions) > 1:
		p.Level = Ambiguous
	case !complete:
		p.Level = Undecided
	case len(solutions) == 1:
		p.Level, p.Solution = Beyond, solutions[0]
	}
	return p
}

// Verify checks the solution against the rules, the givens, the signs and the marks' total. It reads plain cells
// and shares nothing with the solver, so that it can stand between the solver and the press.
func (p Puzzle) Verify() error {
	full := p.Solution
	if full.width == 0 || full.width != p.Givens.width || full.height != p.Givens.height || full.Filled() != len(full.cells) {
		return errors.New("the answer is not a full grid of the puzzle's size")
	}
	for i := range len(full.cells) {
		if given := p.Givens.cells[i]; given != byte(Empty) && given != full.cells[i] {
			return fmt.Errorf("the answer differs from the given in row %d, column %d", i/full.width+1, i%full.width+1)
		}
	}
	for _, s := range p.Givens.Signs() {
		if (full.At(s.Cell) == full.At(s.Other())) != s.Alike {
			return fmt.Errorf("the answer breaks the sign %s", s)
		}
	}
	if err := p.verifyMarks(); err != nil {
		return err
	}
	if err := p.verifyLines("row", full.height, full.width, full.width, 1); err != nil {
		return err
	}
	return p.verifyLines("column", full.width, full.height, 1, full.width)
}

func (p Puzzle) verifyLines(name string, count, length, lineStride, cellStride int) error {
	var seen [MaxSide]uint64
	for i := range count {
		ones := 0
		for j := range length {
			one := p.Solution.cells[i*lineStride+j*cellStride] - '0'
			ones += int(one)
			seen[i] = seen[i]<<1 | uint64(one)
			if (seen[i]+1)&6 == 0 && j >= 2 { // the last three are 000 or 111
				return fmt.Errorf("%s %d of the answer has three alike", name, i+1)
			}
		}
		if ones < length/2 || ones > (length+1)/2 {
			return fmt.Errorf("%s %d of the answer has unequal counts", name, i+1)
		}
		for earlier := 0; p.Distinct && earlier < i; earlier++ {
			if seen[earlier] == seen[i] {
				return fmt.Errorf("%ss %d and %d of the answer are alike", name, earlier+1, i+1)
			}
		}
	}
	return nil
}
