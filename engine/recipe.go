package engine

import (
	"context"
	"strconv"

	"binarybook/internal/problem"
)

// Symmetry is a pattern in the places of the givens.
type Symmetry int

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	Rotate              // the same after half a turn
	Mirror              // the same left and right
)

func (s Symmetry) String() string {
	if s < NoSymmetry || s > Mirror {
		return "symmetry " + strconv.Itoa(int(s))
	}
	return [...]string{"none", "rotate", "mirror"}[s]
}

// Recipe describes the puzzles to make.
type Recipe struct {
	Width, Height int
	Distinct      bool  // rule 3
	Level         Level // 0: see WithDefaults
	MinGivens     int
	Symmetry      Symmetry
	Needs         Technique // if set, the level's other techniques cannot finish the puzzle
	Signs         int       // exactly so many, or AnySigns. Without its signs the puzzle has several solutions
}

// AnySigns leaves the number of signs to the generator.
const AnySigns = -1

// WithDefaults fills in a missing level: that of Needs, or else Easy under 100 cells,
// Medium under 196 and Hard from there.
func (r Recipe) WithDefaults() Recipe {
	switch cells := r.Width * r.Height; {
	case r.Level != 0:
	case r.Needs != 0:
		r.Level = r.Needs.Level()
	case cells < 100:
		r.Level = Easy
	case cells < 196:
		r.Level = Medium
	default:
		r.Level = Hard
	}
	return r
}

// Check returns a problem if the recipe is impossible, or so rarely met that it is of no use.
// Where reasoning cannot tell, it makes a bounded trial run, the same every time.
// The problem's Key is the field to change, such as "size", and its advice names only changes that pass this check.
func (r Recipe) Check(ctx context.Context) error {
	r = r.WithDefaults()
	if err := r.validate(); err != nil {
		return r.advise(ctx, err)
	}
	passed, found := r.trial(ctx, r.attempts())
	if passed {
		return nil
	}
	return r.advise(ctx, r.outOfReach(found))
}

// trial reports whether a valid recipe is met often enough. A shorter run is the start of a longer one,
// so what passes the first passes the second.
func (r Recipe) trial(ctx context.Context, attempts int) (passed bool, found int) {
	if min(r.Width, r.Height) >= 14 && r.Needs == 0 && r.MinGivens <= r.Width*r.Height/2 && r.Signs == 0 {
		return true, 0
	}
	m := newWorkbench(r, "check")
	defer workbenches.Put(m)
	enough := 2
	if r.Width*r.Height <= 25 { // such puzzles are few, and showing that they have run out takes thousands of them
		enough = max(2, r.attempts()/100)
	}
	for i := 0; i < attempts && ctx.Err() == nil; i++ {
		if _, ok := m.attempt(); ok {
			if found++; found == enough || i == 0 && enough == 2 {
				return true, found
			}
		}
	}
	return false, found
}

// attempts is how many tries make a trial run: about the same work at any size and level.
func (r Recipe) attempts() int {
	cells := r.Width * r.Height
	cost := cells
	switch r.Level {
	case Master:
		cost *= 2 + cells/8
	case Expert:
		cost *= 3
	}
	if r.Signs != 0 {
		cost *= 2
	}
	if r.MinGivens > 0 {
		cost *= 2 + cells/16
	}
	if r.crowded() && cells > 48 {
		cost *= cells / 8
	}
	return max(2, 1_000_000/cost)
}

func (r Recipe) minStalls() int {
	if (r.Level == Medium || r.Level == Hard) && r.Width*r.Height >= 100 {
		return 2
	}
	return 0
}

// validate finds the faults that need no trial. Where a mend would need one, it leaves the advice to advise.
func (r Recipe) validate() *problem.Problem {
	short, long := min(r.Width, r.Height), max(r.Width, r.Height)
	switch {
	case short < MinSide || long > MaxSide:
		return problem.Fault("impossible-size", "width", r.Width, "height", r.Height).For("size").
			Advising(problem.Phrase("use-sides", "least", MinSide, "most", MaxSide))
	case r.Distinct && short < len(possibleLines) && long > possibleLines[short]:
		return problem.Fault("too-few-lines", "width", r.Width, "height", r.Height, "lines", possibleLines[short], "cells", short).For("size")
	case r.Level < Beginner || r.Level > Master:
		return problem.Fault("not-a-level", "level", r.Level).For("level").Advising(problem.Phrase("use-a-level"))
	case r.MinGivens >= r.Width*r.Height:
		return problem.Fault("too-many-givens", "count", r.MinGivens, "width", r.Width, "height", r.Height).For("givens")
	case r.Signs < AnySigns || r.Signs > r.borders():
		return problem.Fault("too-many-signs", "width", r.Width, "height", r.Height, "count", r.Signs, "places", r.borders()).For("signs")
	case r.Signs > 0 && r.Signs%2 == 1 && r.Symmetry == Rotate && r.Width%2 == r.Height%2:
		return problem.Fault("sign-without-partner", "count", r.Signs).For("signs").Advising(problem.Phrase("use-even-number"))
	}
	return r.validateNeeds()
}

func (r Recipe) validateNeeds() *problem.Problem {
	switch {
	case r.Needs == 0:
	case r.Needs.NeedsDistinct() && !r.Distinct:
		return problem.Fault("needs-rule-3", "technique", r.Needs).For("needs")
	case r.Needs.NeedsSigns() && r.Signs == 0:
		return problem.Fault("needs-signs", "technique", r.Needs).For("needs")
	case r.Needs.Level() > r.Level:
		return problem.Fault("needs-above-level", "level", r.Level, "technique", r.Needs).For("needs")
	case r.Level == Master && r.Needs != WhatIf, r.Level == Expert && r.Needs != Twin && r.Needs.Level() < Expert:
		return problem.Fault("needs-below-level", "level", r.Level, "technique", r.Needs).For("needs")
	}
	return nil
}

// outOfReach blames the part of the recipe that most likely made the attempts fail, all but those found.
func (r Recipe) outOfReach(found int) *problem.Problem {
	none := problem.Phrase("no-such-puzzle", "width", r.Width, "height", r.Height, "level", r.Level)
	if found > 0 {
		none = problem.Phrase("hardly-any-such-puzzle", "width", r.Width, "height", r.Height, "level", r.Level)
	}
	switch {
	case r.MinGivens > r.Width*r.Height/2:
		return problem.Fault("givens-out-of-reach", "none", none, "count", r.MinGivens).For("givens")
	case r.Signs > 0:
		return problem.Fault("signs-out-of-reach", "none", none, "count", r.Signs).For("signs")
	case r.Needs != 0:
		return problem.Fault("needs-out-of-reach", "none", none, "technique", r.Needs).For("needs")
	case r.crowded() && r.Width*r.Height > 48 && max(r.Width, r.Height) >= 2*min(r.Width, r.Height):
		return problem.Fault("size-out-of-reach", "none", none).For("size")
	}
	return problem.Fault("level-out-of-reach", "none", none).For("level")
}

// crowded reports whether rule 3 makes the grid use over half of the lines that there are.
func (r Recipe) crowded() bool {
	var b board
	b.reset(r.Width, r.Height, r.Distinct)
	return b.crowded(2)
}
