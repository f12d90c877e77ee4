package engine

import (
	"iter"
	"math/bits"

	"binarybook/engine/internal/line"
)

// Step is one deduction.
type Step struct {
	Technique Technique
	Line      Line   // where it is made; for WhatIf, where the rule breaks
	Because   []Cell // the filled cells that justify it
	Signs     []Sign // and the signs
	Fills     []Fill

	// Symbol is the one that Pair, Gap, Count, BySign and EqualPair see, or that the Stretches use up.
	// Now and then signs force a cell that no counting explains. Symbol is then Empty, and Trial, if set,
	// follows the wrong symbol within Line; without it, the reason is only that all ways to finish Line agree.
	Symbol    Symbol
	Stretches []Stretch // LastOne, TwoLeft and Runs
	Twins     []Line    // Twin and TwinDeep: the full lines that Line must not copy
	Trial     *Trial    // WhatIf

	// Spare is how many of Symbol the Stretches, if any, leave over. It is more than 0 only
	// where that is too few for the filled cells, which an = joins.
	Spare int
}

// Stretch is a span of a line that must take some of a symbol, or else hold three of the other in a row or break a sign.
type Stretch struct {
	From, To Cell
	Takes    int
}

// Trial is what follows from putting the wrong symbol in a cell.
type Trial struct {
	Steps  []Step
	Breach Breach
}

// Steps solves a grid one deduction at a time, always by the easiest technique that applies.
// It ends when the grid is full, breaks a rule, or offers no deduction.
func Steps(g Grid, distinct bool) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		b := newBoard(g, distinct)
		for {
			if _, broken := b.breach(); broken {
				return
			}
			step, ok := b.easiestStep()
			if !ok || !yield(step) {
				return
			}
		}
	}
}

func (b *board) easiestStep() (Step, bool) {
	for _, t := range ladderUpTo(Expert) {
		// Among the harder steps, the fullest line is the easiest to see through.
		bestDir, bestIndex, fewest := 0, 0, MaxSide+1
		var best line.Line
		for dir, shape := range b.shape {
			for i := range b.count(dir) {
				fill := b.find(t, dir, i)
				if fill.Known == 0 {
					continue
				}
				if t.Level() <= Easy {
					return b.take(t, dir, i, fill), true
				}
				if empty := shape.Empty(b.lines[dir][i]); empty < fewest {
					best, bestDir, bestIndex, fewest = fill, dir, i, empty
				}
			}
		}
		if best.Known != 0 {
			return b.take(t, bestDir, bestIndex, best), true
		}
	}
	step, ok := b.shortestTrial()
	b.fill(step.Fills...)
	return step, ok
}

// take makes a deduction that find has found, and returns it with its reason.
func (b *board) take(t Technique, dir, i int, fill line.Line) Step {
	step := b.explain(t, dir, i, fill)
	b.fill(step.Fills...)
	return step
}

// explain gives one reason for some of the cells that find has found.
func (b *board) explain(t Technique, dir, i int, fill line.Line) Step {
	l := b.lines[dir][i]
	step := Step{Technique: t, Line: Line{dir == cols, i}, Symbol: Empty}
	because := l.Known
	switch open := b.signed(dir, i).Signs.Open(l).Any(); {
	case t.NeedsSigns():
		because, fill = b.explainSign(&step, dir, i, fill)
	case t.Level() <= Easy:
		first := fill.Known & -fill.Known
		step.Symbol, because = One, l.Ones
		if fill.Ones&first != 0 {
			step.Symbol, because = Zero, l.Zeros()
		}
		if t != Count {
			because, fill = firstPattern(t, first, because, fill)
		}
	case t.NeedsDistinct():
		step.Signs = b.signsOf(dir, i, open)
		for j := range members(b.possibleTwins(dir, i)) {
			if b.lines[dir][j].Ones&fill.Known != fill.Ones {
				step.Twins = append(step.Twins, Line{dir == cols, j})
				step.Because = append(step.Because, cellsOf(dir, j, b.shape[dir].Mask)...)
			}
		}
	case open != 0:
		fill = b.explainSignedLine(&step, dir, i, fill)
	default:
		step.useUp(b.shape[dir].Stretches(l))
	}
	step.Because = append(step.Because, cellsOf(dir, i, because)...)
	step.Fills = fillsOf(dir, i, fill)
	return step
}

func (s *Step) useUp(scarceIsOne bool, stretches []line.Stretch) {
	if s.Symbol = Zero; scarceIsOne {
		s.Symbol = One
	}
	for _, stretch := range stretches {
		from, to := bits.TrailingZeros64(stretch.Cells), bits.Len64(stretch.Cells)-1
		s.Stretches = append(s.Stretches, Stretch{s.Line.Cell(from), s.Line.Cell(to), stretch.Takes})
	}
}

// firstPattern narrows a line's pairs or gaps to the one that fills the cell first.
func firstPattern(t Technique, first, alike uint64, fill line.Line) (because uint64, narrowed line.Line) {
	because, cells := first<<1|first>>1, first
	if t == Pair {
		if because = first<<1 | first<<2; alike&because == because {
			cells |= first << 3
		} else {
			because = first>>1 | first>>2
		}
	}
	if fill.Ones&first != 0 {
		return because, line.Line{Known: cells & fill.Ones, Ones: cells & fill.Ones}
	}
	return because, line.Line{Known: cells & fill.Zeros()}
}

func cellsOf(dir, i int, set uint64) []Cell {
	cells := make([]Cell, 0, bits.OnesCount64(set))
	for j := range members(set) {
		cells = append(cells, Line{dir == cols, i}.Cell(j))
	}
	return cells
}

func fillsOf(dir, i int, fill line.Line) []Fill {
	fills := make([]Fill, 0, bits.OnesCount64(fill.Known))
	for j := range members(fill.Known) {
		fills = append(fills, Fill{Line{dir == cols, i}.Cell(j), Zero + Symbol(fill.Ones>>j&1)})
	}
	return fills
}
