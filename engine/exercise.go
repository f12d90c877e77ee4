package engine

import (
	"slices"

	"binarybook/internal/problem"
)

// ExerciseKind is a sort of exercise. The empty one is none.
type ExerciseKind string

// The kinds of exercise.
const (
	Lines    ExerciseKind = "lines"    // fill in what can be known of one line
	Mistakes ExerciseKind = "mistakes" // find the one broken rule in a few full rows
	Blank    ExerciseKind = "blank"    // make a puzzle in an empty grid
)

// Exercise is a task that is less than a puzzle.
type Exercise struct {
	Kind     ExerciseKind
	Givens   Grid   // as printed, with any signs. A line that must not copy another stands under it
	Solution Grid   // of a line, all that can be known; of a mistake, the same rows; of a blank, the zero Grid
	Wrong    []Cell // the cells of a mistake
}

// Drill describes the exercises to make.
type Drill struct {
	Kind          ExerciseKind
	Width, Height int       // of a whole grid; see Rows
	Needs         Technique // for mistakes, 0 takes each rule in turn
	Distinct      bool      // rule 3
}

// Rows returns how many rows each of the exercises has.
func (d Drill) Rows() int {
	switch {
	case d.Kind == Blank:
		return d.Height
	case d.Kind == Lines && !d.Needs.NeedsDistinct():
		return 1
	case d.Kind == Mistakes && slices.Contains(d.rules(), Twin): // with two, there would be nothing to look for
		return 3
	}
	return 2
}

// Check returns a problem if there are no such exercises. Its Key is the field to change.
func (d Drill) Check() error {
	if fault := (Recipe{Width: d.Width, Height: d.Height, Distinct: d.Distinct}).WithDefaults().validate(); fault != nil {
		return fault
	}
	switch {
	case d.Kind == Lines && d.Needs == WhatIf:
		return problem.Fault("trial-on-a-line").For("needs")
	case d.Kind == Mistakes && !slices.Contains([]Technique{0, Pair, Gap, Count, Twin, BySign}, d.Needs):
		return problem.Fault("mistake-without-rule", "technique", d.Needs).For("needs")
	case d.Needs.NeedsDistinct() && !d.Distinct:
		return problem.Fault("needs-rule-3", "technique", d.Needs).For("needs")
	case d.Make("check", 1, nil) != nil:
		return nil
	}
	return problem.Fault("no-such-exercise", "technique", d.Needs, "size", d.Width, "usual", d.UsualWidth()).For("size")
}

// UsualWidth returns a small width at which the exercises are many.
func (d Drill) UsualWidth() int {
	switch d.Needs {
	case LastOne, TwinDeep:
		return 8
	case TwoLeft:
		return 10
	case Runs:
		return 14
	}
	return 6
}

// patience is how many attempts in a row must fail before no exercise is thought to be left.
const patience = 20000

// Make returns n exercises to go after some others, and repeats none until it finds no new one.
// It returns nil if it finds none at all.
func (d Drill) Make(seed string, n int, others []Exercise) (made []Exercise) {
	if d.Kind == Blank {
		var b board
		b.reset(d.Width, d.Height, false)
		return slices.Repeat([]Exercise{{Kind: Blank, Givens: b.grid()}}, n)
	}
	r := newRandom(seed)
	used := map[Grid]int{}
	for _, e := range others {
		used[e.Givens]++
	}
	rules := d.rules()
	allowed := make([]int, len(rules)) // how often an exercise may have been used, for each rule
	for len(made) < n {
		turn := len(made) % len(rules)
		var best Exercise
		for range patience {
			e, ok := d.attempt(&r, rules[turn])
			if ok && (best.Kind == "" || used[e.Givens] < used[best.Givens]) {
				best = e
			}
			if ok && used[e.Givens] <= allowed[turn] {
				break
			}
		}
		if best.Kind == "" && len(made) <= turn {
			return nil
		}
		if best.Kind != "" {
			allowed[turn] = max(allowed[turn], used[best.Givens])
			used[best.Givens]++
			made = append(made, best)
		}
	}
	return made
}

// rules lists what the exercises take in turn.
func (d Drill) rules() []Technique {
	if d.Needs != 0 {
		return []Technique{d.Needs}
	}
	rules := []Technique{Pair, Count}
	if d.Width == MinSide { // three alike in four cells would break the count too
		rules = []Technique{Count}
	}
	if d.Distinct {
		rules = append(rules, Twin)
	}
	return rules
}

func (d Drill) attempt(r *random, needs Technique) (Exercise, bool) {
	if d.Kind == Lines {
		return d.attemptLine(r)
	}
	return d.attemptMistake(r, needs)
}

// ParseRows is [ParseGrid] for an exercise, which may have as little as one row.
func ParseRows(text string) (Grid, error) { return parseGrid(text, 1) }
