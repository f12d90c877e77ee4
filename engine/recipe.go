package engine

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"binarybook/engine/internal/forms"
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

// RecipeError says why a recipe cannot be met.
type RecipeError struct {
	Field   string // what to change: size, level, givens, symmetry, needs or signs
	Problem string
	Fix     string
}

func (e *RecipeError) Error() string { return e.Problem + ": " + e.Fix }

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

// Check returns a [*RecipeError] if the recipe is impossible, or so rarely met that it is of no use.
// Where reasoning cannot tell, it makes a bounded trial run, the same every time.
// The error's Fix names only changes that pass this check.
func (r Recipe) Check(ctx context.Context) error {
	r = r.WithDefaults()
	if err := r.validate(); err != nil {
		return r.advise(ctx, err)
	}
	passed, found := r.trial(ctx, r.attempts())
	if passed {
		return nil
	}
	err := r.outOfReach()
	if found > 0 {
		err.Problem = "hardly any" + strings.TrimPrefix(err.Problem, "no")
	}
	return r.advise(ctx, err)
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

func (r Recipe) size() string { return fmt.Sprintf("%d×%d", r.Width, r.Height) }

func (r Recipe) aGrid() string { return forms.AGrid(r.Width, r.Height) }

// validate finds the faults that need no trial. Where a mend would need one, it leaves the Fix to advise.
func (r Recipe) validate() *RecipeError {
	short, long := min(r.Width, r.Height), max(r.Width, r.Height)
	switch {
	case short < MinSide || long > MaxSide:
		return &RecipeError{"size", "a grid cannot be " + r.size(), fmt.Sprintf("use sides from %d to %d", MinSide, MaxSide)}
	case r.Distinct && short < len(possibleLines) && long > possibleLines[short]:
		const why = "%s cannot keep rule 3 (no two lines alike): there are only %d different lines of %d cells"
		return fault("size", why, r.aGrid(), possibleLines[short], short)
	case r.Needs != 0 && !r.Needs.exists():
		return &RecipeError{"needs", "there is no " + r.Needs.String(), "use one from pair to what-if"}
	case r.Level < Beginner || r.Level > Master:
		return &RecipeError{"level", "puzzles cannot be made to be " + r.Level.String(), "use a level from beginner to master"}
	case r.Symmetry < NoSymmetry || r.Symmetry > Mirror:
		return &RecipeError{"symmetry", "there is no " + r.Symmetry.String(), "use none, rotate or mirror"}
	case r.MinGivens < 0 || r.MinGivens >= r.Width*r.Height:
		return fault("givens", "%d givens leave nothing to solve in %s", r.MinGivens, r.aGrid())
	case r.Signs < AnySigns || r.Signs > r.borders():
		return fault("signs", "%s cannot have %d signs: it has %d places for them", r.aGrid(), r.Signs, r.borders())
	case r.Signs > 0 && r.Signs%2 == 1 && r.Symmetry == Rotate && r.Width%2 == r.Height%2:
		return &RecipeError{"signs", "half a turn gives every sign a partner, so there cannot be " + strconv.Itoa(r.Signs), "use an even number"}
	}
	return r.validateNeeds()
}

func (r Recipe) validateNeeds() *RecipeError {
	switch {
	case r.Needs == 0:
	case r.Needs.NeedsDistinct() && !r.Distinct:
		return fault("needs", "%s exists only under rule 3", r.Needs)
	case r.Needs.NeedsSigns() && r.Signs == 0:
		return fault("needs", "%s exists only in puzzles with signs", r.Needs)
	case r.Needs.Level() > r.Level:
		return fault("needs", "%s puzzles never need %s", r.Level, r.Needs)
	case r.Level == Master && r.Needs != WhatIf, r.Level == Expert && r.Needs != Twin && r.Needs.Level() < Expert:
		return fault("needs", "the techniques of %s can stand in for %s", r.Level, r.Needs)
	}
	return nil
}

// outOfReach blames the part of the recipe that most likely made every attempt fail.
func (r Recipe) outOfReach() *RecipeError {
	none := fmt.Sprintf("no %s %s puzzle", r.size(), r.Level)
	switch {
	case r.MinGivens > r.Width*r.Height/2:
		return fault("givens", "%s with %d givens could be found", none, r.MinGivens)
	case r.Signs > 0:
		return fault("signs", "%s with signs: %d could be found", none, r.Signs)
	case r.Needs != 0:
		return fault("needs", "%s that needs %s could be found", none, r.Needs)
	case r.crowded() && r.Width*r.Height > 48 && max(r.Width, r.Height) >= 2*min(r.Width, r.Height):
		return fault("size", "%s could be found: rule 3 leaves too few different lines", none)
	}
	return fault("level", "%s could be found", none)
}

// crowded reports whether rule 3 makes the grid use over half of the lines that there are.
func (r Recipe) crowded() bool {
	var b board
	b.reset(r.Width, r.Height, r.Distinct)
	return b.crowded(2)
}

func fault(field, format string, args ...any) *RecipeError {
	return &RecipeError{Field: field, Problem: fmt.Sprintf(format, args...)}
}
