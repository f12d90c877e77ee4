package engine

import (
	"context"
	"fmt"
	"strconv"
	"strings"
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
}

// RecipeError says why a recipe cannot be met.
type RecipeError struct {
	Field   string // what to change: size, level, givens, symmetry or needs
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
func (r Recipe) Check(ctx context.Context) error {
	r = r.WithDefaults()
	if err := r.validate(); err != nil {
		return err
	}
	if min(r.Width, r.Height) >= 14 && r.Needs == 0 && r.MinGivens <= r.Width*r.Height/2 {
		return nil
	}
	m := newMaker(r, "check")
	defer makers.Put(m)
	found, enough := 0, 2
	if r.Width*r.Height <= 25 { // such puzzles are few, and showing that they have run out takes thousands of them
		enough = max(2, r.attempts()/100)
	}
	for i := range r.attempts() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, ok := m.attempt(); ok {
			if found++; found == enough || i == 0 && enough == 2 {
				return nil
			}
		}
	}
	err := r.outOfReach()
	if found > 0 {
		err.Problem = "hardly any" + strings.TrimPrefix(err.Problem, "no")
	}
	return err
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
	if r.MinGivens > 0 {
		cost *= 2 + cells/16
	}
	var b board
	if b.reset(r.Width, r.Height, r.Distinct); b.crowded(2) && cells > 48 {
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

func (r Recipe) validate() error {
	short, long := min(r.Width, r.Height), max(r.Width, r.Height)
	switch {
	case short < MinSide || long > MaxSide:
		return &RecipeError{"size", "a grid cannot be " + r.size(), fmt.Sprintf("use sides from %d to %d", MinSide, MaxSide)}
	case r.Distinct && short < len(possibleLines) && long > possibleLines[short]:
		return &RecipeError{
			"size",
			fmt.Sprintf("a %s grid cannot keep rule 3 (no two lines alike): there are only %d different lines of %d cells", r.size(), possibleLines[short], short),
			fmt.Sprintf("make the long side %d or less, or set distinct to false", possibleLines[short]),
		}
	case r.Needs < 0 || r.Needs > WhatIf:
		return &RecipeError{"needs", "there is no " + r.Needs.String(), "use one from pair to what-if"}
	case r.Level < Beginner || r.Level > Master:
		return &RecipeError{"level", "puzzles cannot be made to be " + r.Level.String(), "use a level from beginner to master"}
	case r.Symmetry < NoSymmetry || r.Symmetry > Mirror:
		return &RecipeError{"symmetry", "there is no " + r.Symmetry.String(), "use none, rotate or mirror"}
	case r.MinGivens < 0 || r.MinGivens >= r.Width*r.Height:
		return &RecipeError{"givens", fmt.Sprintf("%d givens leave nothing to solve in a %s grid", r.MinGivens, r.size()), "ask for fewer, such as 50%"}
	}
	return r.validateNeeds()
}

func (r Recipe) validateNeeds() error {
	own := fmt.Sprintf("set the level to %s, or leave the level out", r.Needs.Level())
	switch {
	case r.Needs == 0:
	case r.Needs.NeedsDistinct() && !r.Distinct:
		return &RecipeError{"needs", fmt.Sprintf("%s exists only under rule 3", r.Needs), "set distinct to true, or choose another technique"}
	case r.Needs.Level() > r.Level:
		return &RecipeError{"needs", fmt.Sprintf("%s puzzles never need %s", r.Level, r.Needs), own}
	case r.Level == Master && r.Needs != WhatIf, r.Level == Expert && r.Needs < Twin:
		return &RecipeError{"needs", fmt.Sprintf("the techniques of %s can stand in for %s", r.Level, r.Needs), own}
	}
	return nil
}

// outOfReach blames the part of the recipe that most likely made every attempt fail.
func (r Recipe) outOfReach() *RecipeError {
	none := fmt.Sprintf("no %s %s puzzle", r.size(), r.Level)
	var b board
	b.reset(r.Width, r.Height, r.Distinct)
	switch {
	case r.MinGivens > r.Width*r.Height/2:
		return &RecipeError{"givens", fmt.Sprintf("%s with %d givens could be found", none, r.MinGivens), "ask for fewer givens, or a lower level"}
	case r.Needs != 0:
		return &RecipeError{"needs", fmt.Sprintf("%s that needs %s could be found", none, r.Needs), "use a larger size, or another technique"}
	case b.crowded(2) && r.Width*r.Height > 48 && max(r.Width, r.Height) >= 2*min(r.Width, r.Height):
		return &RecipeError{"size", none + " could be found: rule 3 leaves too few different lines", "make the grid less narrow, or set distinct to false"}
	case r.Level == Expert && !r.Distinct:
		return &RecipeError{"level", none + " could be found without rule 3", "use a size of 12 or more, or a lower level"}
	}
	return &RecipeError{"level", none + " could be found", "use level easy, or a larger size"}
}
