package teach

import (
	"binarybook/engine"
	"context"
	"slices"
	"strconv"
)

// largestOpening is the longest side that can be solved in a few pictures of a legible size.
const largestOpening = 10

// OpenWith gives the worked example a size, unless no puzzle of that size teaches the lowest level and gives none of some puzzles away.
func (s *Syllabus) OpenWith(width, height int, puzzles []engine.Puzzle) {
	level, signs := s.Levels[0], s.AllSigns()
	usual := Sample(level, signs).Givens
	if max(width, height) > largestOpening || level > engine.Hard || width == usual.Width() && height == usual.Height() {
		return
	}
	const patience = 60
	r := recipe(width, height, level, signs)
	if !possible.get(r, func() bool { return r.Check(context.Background()) == nil }) {
		return
	}
	for try := range patience {
		p := openings.get(attempt{r, try}, func() engine.Puzzle {
			p, err := engine.Generate(context.Background(), r, "opening "+strconv.Itoa(try))
			if err != nil || !teaches(p.Givens, level) {
				return engine.Puzzle{}
			}
			return p
		})
		if p.Sound() && !GivesAway(p, puzzles) {
			s.Opening = p
			return
		}
	}
}

type attempt struct {
	recipe engine.Recipe
	try    int
}

var (
	possible memo[engine.Recipe, bool]
	openings memo[attempt, engine.Puzzle]
)

// GivesAway reports whether an example's answer is that of one of some puzzles.
// In the smallest grids nearly every answer is a turn or a mirror of another, so there only the same one counts.
func GivesAway(example engine.Puzzle, puzzles []engine.Puzzle) bool {
	answer := example.Solution
	return slices.ContainsFunc(puzzles, func(p engine.Puzzle) bool {
		mayTurn := answer.Filled() >= SampleSide*SampleSide && p.Solution.Filled() == answer.Filled()
		return p.Solution == answer || mayTurn && p.Solution.Fingerprint() == answer.Fingerprint()
	})
}

// WorkedExample solves the opening puzzle, or else the sample of the lowest level, in a handful of scenes.
func (s Syllabus) WorkedExample() []Scene {
	if !s.Opening.Sound() {
		return s.Example(s.Levels[0], s.AllSigns())
	}
	return slices.Clone(examples.get(s.Opening.Givens, func() []Scene { return scenesOf(s.Opening.Givens, s.Levels[0]) }))
}

// BesideRules returns the puzzle that the rules show with its answer. It is no larger than the first that the reader meets.
func (s Syllabus) BesideRules() engine.Puzzle {
	if g := s.Opening.Givens; s.Opening.Sound() && g.Width()*g.Height() < SampleSide*SampleSide && g.HasSigns() == s.Signs {
		return s.Opening
	}
	return s.Sample(engine.Easy, s.Signs)
}
