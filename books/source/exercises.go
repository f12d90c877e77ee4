package source

import (
	"slices"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// FillExercises locks the exercises that a book or one holder's sheet lacks, and returns them all in printed order.
func (s *Source) FillExercises(sections []*spec.Section, keys []lock.Key, holder string) (runs []lock.Run) {
	puzzles := 0
	for i, section := range sections {
		puzzles += section.Count
		if section.Kind() == spec.Exercises {
			run := lock.Run{Key: keys[i], Count: section.Exercises, After: puzzles}
			run.Pupil = holder
			runs = append(runs, run)
		}
	}
	var others []engine.Exercise // also those of later sections, which a new one must not repeat
	for _, run := range runs {
		others = append(others, s.Lock.Exercises(run.Key)...)
	}
	for i, section := range spec.OfKind(sections, spec.Exercises) {
		run := runs[i]
		had := len(s.Lock.Exercises(run.Key))
		if had >= run.Count {
			continue
		}
		made := section.Drill().Make(run.At(had+1).String(), had, run.Count, others)
		s.Lock.AddExercises(run.Key, made)
		others = append(others, made...)
		if section.Exercise != engine.Blank && lastRecurs(others) {
			s.noteRepeats(section)
		}
	}
	return runs
}

// lastRecurs tells whether any have run out, since repeats come last.
func lastRecurs(all []engine.Exercise) bool {
	last := len(all) - 1
	return slices.ContainsFunc(all[:last], func(e engine.Exercise) bool { return e.Givens == all[last].Givens })
}

// noteRepeats speaks once for a whole class.
func (s *Source) noteRepeats(section *spec.Section) {
	note := problem.Note("exercises-repeat").At(s.spec.Place(section.Key))
	if !slices.ContainsFunc(s.Notes, note.Same) {
		s.Report(note)
	}
}
