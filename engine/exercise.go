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

// Level returns how much reasoning the kind takes. Only a line calls for its technique; the others, for the rules alone.
func (k ExerciseKind) Level(needs Technique) Level {
	if k == Lines {
		return needs.Level()
	}
	return Beginner
}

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
func (d Drill) Check() *problem.Problem {
	if fault := (Recipe{Width: d.Width, Height: d.Height, Distinct: d.Distinct}).WithDefaults().validate(); fault != nil {
		return fault
	}
	switch {
	case d.Kind == Blank:
		return nil
	case d.Kind == Lines && d.Needs == WhatIf:
		return problem.Fault("trial-on-a-line").For("needs")
	case d.Kind == Mistakes && !slices.Contains([]Technique{0, Pair, Gap, Count, Twin, BySign}, d.Needs):
		return problem.Fault("mistake-without-rule", "technique", d.Needs).For("needs")
	case d.Needs.NeedsDistinct() && !d.Distinct:
		return problem.Fault("needs-rule-3", "technique", d.Needs).For("needs")
	case !slices.ContainsFunc(d.rules(), d.isRare):
		return nil
	}
	return problem.Fault("no-such-exercise", "technique", d.Needs, "size", d.Width, "usual", d.UsualWidth()).For("size")
}

// isRare makes a bounded trial run, the same every time.
func (d Drill) isRare(needs Technique) bool {
	const attempts, enough = 50_000, 10
	r, found := newRandom("check"), 0
	for i := 0; i < attempts && found < enough; i++ {
		if _, ok := d.attempt(&r, needs); ok {
			found++
		}
	}
	return found < enough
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

// Make returns a section's exercises from one index up to another. It repeats none, nor any of some others, until it finds no new one.
// The drill must have passed its check.
func (d Drill) Make(seed string, from, end int, others []Exercise) (made []Exercise) {
	if d.Kind == Blank {
		var b board
		b.reset(d.Width, d.Height, false)
		return slices.Repeat([]Exercise{{Kind: Blank, Givens: b.grid()}}, end-from)
	}
	r := newRandom(seed)
	used := map[Grid]int{}
	for _, e := range others {
		used[e.Givens]++
	}
	rules := d.rules()
	allowed := make([]int, len(rules)) // how often an exercise may have been used, for each rule
	for from+len(made) < end {
		turn := (from + len(made)) % len(rules)
		e := d.leastUsed(&r, rules[turn], used, allowed[turn])
		allowed[turn] = max(allowed[turn], used[e.Givens])
		used[e.Givens]++
		made = append(made, e)
	}
	return made
}

// leastUsed looks for an exercise that has been used no more often than is allowed, and else returns the nearest to that.
func (d Drill) leastUsed(r *random, needs Technique, used map[Grid]int, allowed int) (best Exercise) {
	const triesForEach = 100 // exercise that is used, since some come up far more often than others
	for tries := triesForEach * (len(used) + 1); tries > 0; {
		e, ok := d.attempt(r, needs)
		if !ok {
			continue
		}
		if used[e.Givens] <= allowed {
			return e
		}
		if best.Kind == "" || used[e.Givens] < used[best.Givens] {
			best = e
		}
		tries--
	}
	return best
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
