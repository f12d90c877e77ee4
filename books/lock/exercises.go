package lock

import (
	"fmt"
	"slices"

	"binarybook/engine"
)

// DrillName writes a section's exercises as they stand in a key, in a recipe's place. It must never change.
func DrillName(d engine.Drill) string {
	name := fmt.Sprintf("%s %dx%d", d.Kind, d.Width, d.Rows())
	if d.Needs != 0 {
		name += " needs=" + d.Needs.String()
	} else if d.Kind == engine.Mistakes && !d.Distinct {
		name += " distinct=false"
	}
	return name
}

// drill is all the exercises that one holder has had in one section. The list only grows.
type drill struct {
	Key
	Exercises []exerciseLine `json:"exercises"`
	Checksum  string         `json:"checksum"`
}

type exerciseLine struct {
	Kind     engine.ExerciseKind `json:"exercise"`
	Givens   string              `json:"puzzle"`
	Solution string              `json:"solution,omitempty"`
	Wrong    [][2]int            `json:"wrong,omitempty"` // rows and columns, from 0
}

func (line exerciseLine) exercise() (e engine.Exercise, err error) {
	e.Kind = line.Kind
	for _, cell := range line.Wrong {
		e.Wrong = append(e.Wrong, engine.Cell{Row: cell[0], Col: cell[1]})
	}
	e.Givens, err = engine.ParseRows(line.Givens)
	if err == nil && e.Kind != engine.Blank {
		e.Solution, err = engine.ParseRows(line.Solution)
	}
	return e, err
}

func (d drill) checksum() string { return shortSum(encoded(d.Exercises)) }

func (d drill) isSound() bool {
	return d.Checksum == d.checksum() && !slices.ContainsFunc(d.Exercises, func(line exerciseLine) bool {
		_, err := line.exercise()
		return err != nil
	})
}

func (l *Lock) drillAt(key Key) int {
	return slices.IndexFunc(l.drills, func(d drill) bool { return d.Key == key })
}

// Exercises returns all that are locked under the key of a section and a holder.
func (l *Lock) Exercises(key Key) (all []engine.Exercise) {
	at := l.drillAt(key)
	if at < 0 {
		return nil
	}
	for _, line := range l.drills[at].Exercises {
		e, _ := line.exercise() // it was checked when the lock was read
		all = append(all, e)
	}
	return all
}

// AddExercises locks more, after those that a key has.
func (l *Lock) AddExercises(key Key, more []engine.Exercise) {
	if l.drillAt(key) < 0 {
		l.drills = append(l.drills, drill{Key: key})
	}
	d := &l.drills[l.drillAt(key)]
	for _, e := range more {
		line := exerciseLine{Kind: e.Kind, Givens: e.Givens.String(), Solution: e.Solution.String()}
		for _, cell := range e.Wrong {
			line.Wrong = append(line.Wrong, [2]int{cell.Row, cell.Col})
		}
		d.Exercises = append(d.Exercises, line)
	}
	d.Checksum = d.checksum()
	l.changed = true
}

// Run is one section's exercises as they are printed: the first so many under a key.
type Run struct {
	Key
	Count int `json:"count"`
	After int `json:"after,omitempty"` // how many puzzles stand before them
}

// ExercisesIn returns the exercises of some runs, which must be in the lock.
func (l *Lock) ExercisesIn(runs ...Run) (all []engine.Exercise) {
	for _, run := range runs {
		all = append(all, l.Exercises(run.Key)[:run.Count]...)
	}
	return all
}

func (l *Lock) hasRuns(runs []Run) bool {
	return !slices.ContainsFunc(runs, func(run Run) bool { return run.Count < 1 || run.Count > len(l.Exercises(run.Key)) })
}

// withRuns puts a sheet's exercises among its sections of puzzles.
func (l *Lock) withRuns(sections []PastSection, runs []Run) (all []PastSection) {
	before := 0
	for _, run := range runs {
		for len(sections) > 0 && before < run.After {
			before += len(sections[0].Puzzles)
			all, sections = append(all, sections[0]), sections[1:]
		}
		key := run.Key
		key.Pupil = ""
		all = append(all, PastSection{Key: key, Exercises: l.ExercisesIn(run)})
	}
	return append(all, sections...)
}
