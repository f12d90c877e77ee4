package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"binarybook/internal/problem"
)

// follow changes a recipe as a person would who reads one piece of advice.
func follow(t *testing.T, r Recipe, advice string) Recipe {
	for change := range strings.SplitSeq(advice, " and ") {
		scans := func(format string, into ...any) bool {
			_, err := fmt.Sscanf(change, format, into...)
			return err == nil
		}
		var level string
		switch {
		case scans("use size %dx%d at level %s", &r.Width, &r.Height, &level),
			scans("use level %s at size %dx%d", &level, &r.Width, &r.Height):
			for r.Level = Beginner; r.Level < Beyond && r.Level.String() != level; {
				r.Level++
			}
		case scans("set distinct to %t", &r.Distinct), scans("set givens to %d", &r.MinGivens):
		case change == "leave out givens":
			r.MinGivens = 0
		case change == "leave out needs":
			r.Needs = 0
		case change == "leave out symmetry":
			r.Symmetry = NoSymmetry
		default:
			t.Fatalf("cannot follow %q", change)
		}
	}
	return r
}

func TestEveryPieceOfAdviceWorks(t *testing.T) {
	t.Parallel()
	rnd, refused := newRandom("advice"), 0
	for range 45 {
		size := [][2]int{{4, 4}, {4, 5}, {6, 4}, {6, 6}, {4, 12}, {14, 6}, {8, 8}, {5, 5}}[rnd.below(8)]
		r := Recipe{Width: size[0], Height: size[1], Distinct: rnd.below(2) == 0, Symmetry: Symmetry(rnd.below(3))}
		r.Level = Beginner + Level(rnd.below(6))
		r.MinGivens = r.Width * r.Height * []int{0, 0, 0, 60, 90, 100}[rnd.below(6)] / 100
		if rnd.below(3) == 0 {
			r.Needs = Pair + Technique(rnd.below(int(WhatIf)))
		}
		bad, ok := errors.AsType[*problem.Problem](r.Check(t.Context()))
		if !ok {
			continue
		}
		refused++
		for advice := range strings.SplitSeq(problem.Terminal().Hint(bad), ", or ") {
			mended := follow(t, r, advice)
			if err := mended.Check(t.Context()); err != nil {
				t.Fatalf("%+v: %q leads to %v", r, advice, err)
			}
			mustGenerate(t, mended, 1)
		}
	}
	if refused < 15 {
		t.Errorf("only %d recipes were refused", refused)
	}
}

func TestAdviceNamesTheNearestMend(t *testing.T) {
	t.Parallel()
	for r, want := range map[Recipe]string{
		{Width: 6, Height: 6, Level: Hard}:                       "without rule 3\nhint: set distinct to true, or use level medium at size 6x6",
		{Width: 40, Height: 40, Distinct: true, Needs: TwinDeep}: "found\nhint: use size 14x14 at level expert",
		{Width: 8, Height: 8, Needs: Twin}:                       "only under rule 3\nhint: set distinct to true",
		{Width: 4, Height: 30, Distinct: true}:                   "set distinct to false",
	} {
		if err := r.Check(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", r, err, want)
		}
	}
}

func TestACancelledCheckBlamesNoRecipe(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (Recipe{Width: 6, Height: 6}).Check(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
