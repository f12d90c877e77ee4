package teach

import (
	"reflect"
	"slices"
	"strconv"
	"sync"

	"binarybook/engine"
)

// Avoid replaces each sample that would give away the answer to one of the user's own puzzles, in any turn or mirror.
// A stand-in has a gallery's answer, so it gives away no new puzzle either.
func (s *Syllabus) Avoid(own []engine.Puzzle) {
	if len(own) > 0 {
		s.standIns = &standIns{gallery: sync.OnceValue(func() Gallery { return NewGallery("stand-ins", own) })}
	}
}

// standIns are found when they are first asked for, since most syllabuses set no lesson.
type standIns struct {
	gallery  func() Gallery
	bySample memo[engine.Grid, engine.Puzzle]
}

// Sample returns the puzzle that stands for a level in the publication's lessons.
func (s Syllabus) Sample(level engine.Level, signs bool) engine.Puzzle {
	usual := Sample(level, signs)
	if s.standIns == nil || !s.standIns.gallery().spoils(usual.Solution) {
		return usual
	}
	return s.standIns.bySample.get(usual.Givens, func() engine.Puzzle {
		return s.standIns.gallery().standIn(min(level, engine.Master), signs, usual.Solution.Width())
	})
}

func (g Gallery) standIn(level engine.Level, signs bool, side int) engine.Puzzle {
	const patience = 1000 // tries at one size; the few answers that are left of it may not suit the level
	for try := 0; ; try++ {
		givens := g.givens(strconv.Itoa(try), side+try/patience*2, level, signs)
		if teaches(givens, level) {
			return engine.Grade(givens, true)
		}
	}
}

// teaches reports whether a puzzle has what a sample needs: a key moment, a few scenes, trials that fit in a caption,
// and the same steps with rule 3 and without.
func teaches(givens engine.Grid, level engine.Level) bool {
	const longestTrial, fewestScenes = 4, 4
	steps := slices.Collect(engine.Steps(givens, false))
	key := func(step engine.Step) bool { return isKey(step, level, givens.HasSigns()) }
	long := func(step engine.Step) bool { return step.Trial != nil && len(step.Trial.Steps) > longestTrial }
	return slices.ContainsFunc(steps[1:], key) && !slices.ContainsFunc(steps, long) &&
		len(scenesOf(givens, level)) >= fewestScenes && reflect.DeepEqual(steps, slices.Collect(engine.Steps(givens, true)))
}
