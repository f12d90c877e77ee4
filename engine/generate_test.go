package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"binarybook/internal/problem"
	"binarybook/testdata/naive"
)

func mustGenerate(t testing.TB, r Recipe, seed int) Puzzle {
	t.Helper()
	p, err := Generate(t.Context(), r, strconv.Itoa(seed))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func everyLevel() (all []Recipe) {
	for level := Beginner; level <= Master; level++ {
		for _, size := range [][2]int{{6, 6}, {8, 8}, {7, 9}, {10, 6}, {10, 10}} {
			all = append(all, Recipe{Width: size[0], Height: size[1], Level: level, Distinct: true})
		}
		if level != Master {
			all = append(all, Recipe{Width: 14, Height: 12, Level: level})
		}
	}
	return append(all, Recipe{Width: 8, Height: 8, Level: Master}, Recipe{Width: 4, Height: 4, Level: Hard, Distinct: true})
}

func TestNaiveSolverAgreesOnGeneratedPuzzles(t *testing.T) {
	for _, r := range append(everyLevel(), everyLevelWithSigns()...) {
		t.Run(fmt.Sprint(r), func(t *testing.T) {
			t.Parallel()
			for seed := range 3 {
				p := mustGenerate(t, r, seed)
				g := naive.Parse(p.Givens.String(), r.Distinct)
				if level, stalls := g.Grade(); level != r.Level.String() || stalls != p.Stalls || stalls < r.minStalls() {
					t.Errorf("%s has %d stalls, but the naive solver says %s with %d", p.Givens, p.Stalls, level, stalls)
				}
				if r.Width*r.Height <= 100 && !slices.Equal(g.Solutions(2), []string{p.Solution.String()}) {
					t.Errorf("%s does not have the one solution %s", p.Givens, p.Solution)
				}
				if bare := p.Givens.WithSigns(); r.Signs != 0 && Grade(bare, r.Distinct).Level != Ambiguous {
					t.Errorf("%s does not need its signs", p.Givens)
				}
				if Grade(p.Givens, r.Distinct) != p || p.Verify() != nil {
					t.Errorf("%s: grading gives %+v, generating gave %+v", p.Givens, Grade(p.Givens, r.Distinct), p)
				}
			}
		})
	}
}

func TestNoGivenIsSpare(t *testing.T) {
	t.Parallel()
	for i, r := range everyLevel() {
		if r.Level == Master { // it has givens that spare the solver long trials
			continue
		}
		techniques := slices.Concat(naive.Techniques[:r.Level]...)
		seeds := 3
		if r.Width*r.Height > 64 { // the naive solver is slow on these
			seeds = 1
		}
		for seed := range seeds {
			p := mustGenerate(t, r, 10*i+seed)
			for _, f := range p.Givens.fills() {
				g := naive.Parse(p.Givens.With(Fill{f.Cell, Empty}).String(), r.Distinct)
				if g.Close(techniques...); g.Full() {
					t.Errorf("%s is still %s without %v", p.Givens, r.Level, f)
				}
			}
		}
	}
}

func TestTheLadderHoldsEachTechniqueInItsPlace(t *testing.T) {
	var names []string
	for _, technique := range Techniques() {
		names = append(names, technique.String())
	}
	if want := slices.Concat(naive.Techniques...); !slices.Equal(names, want) || len(names) != len(techniques)-1 {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestLargeAndNarrowGrids(t *testing.T) {
	for _, size := range [][2]int{{40, 40}, {30, 40}, {39, 21}, {4, 6}, {14, 6}, {8, 34}, {10, 40}, {5, 14}} {
		r := Recipe{Width: size[0], Height: size[1], Distinct: true}
		if err := r.Check(t.Context()); err != nil {
			t.Error(err)
			continue
		}
		p := mustGenerate(t, r, 1)
		if solved := naive.Parse(p.Solution.String(), true); solved.Broken() || Grade(p.Givens, true) != p {
			t.Errorf("%v: bad puzzle %s", size, p.Givens)
		}
	}
}

func TestNeeds(t *testing.T) {
	recipes := []Recipe{{Width: 8, Height: 8, Level: Medium, Needs: Gap}, {Width: 6, Height: 6, Needs: Gap, MinGivens: 22}}
	for technique := Pair; technique < WhatIf; technique++ {
		recipes = append(recipes, Recipe{Width: 12, Height: 12, Needs: technique})
	}
	for _, r := range recipes {
		r.Distinct = true
		p := mustGenerate(t, r, 1)
		g := naive.Parse(p.Givens.String(), true)
		g.Close(slices.DeleteFunc(naive.Below((p.Level + 1).String()), func(name string) bool { return name == r.Needs.String() })...)
		if g.Full() || p.Level != r.WithDefaults().Level {
			t.Errorf("%s (%s) can be finished without %s", p.Givens, p.Level, r.Needs)
		}
	}
}

func TestGivensAndSymmetry(t *testing.T) {
	for symmetry := NoSymmetry; symmetry <= Mirror; symmetry++ {
		for level := Beginner; level <= Hard; level++ {
			p := mustGenerate(t, Recipe{Width: 9, Height: 10, Distinct: true, Level: level, MinGivens: 45, Symmetry: symmetry}, 3)
			if got, _ := naive.Parse(p.Givens.String(), true).Grade(); got != level.String() || p.Givens.Filled() < 45 || p.Givens.Filled() > 46 {
				t.Errorf("%s is %s with %d givens, want %s with 45", p.Givens, got, p.Givens.Filled(), level)
			}
			for _, f := range p.Givens.fills() {
				partner := [...]Cell{NoSymmetry: f.Cell, Rotate: {9 - f.Row, 8 - f.Col}, Mirror: {f.Row, 8 - f.Col}}[symmetry]
				if p.Givens.At(partner) == Empty {
					t.Fatalf("%s lacks %s symmetry at %v", p.Givens, symmetry, f.Cell)
				}
			}
		}
	}
}

func TestImpossibleRecipes(t *testing.T) {
	for r, field := range map[Recipe]string{
		{Width: 3, Height: 6}:                                "size",
		{Width: 4, Height: 30, Distinct: true}:               "size",
		{Width: 4, Height: 4, Distinct: true, Level: Medium}: "level",
		{Width: 8, Height: 8, Level: Expert}:                 "level",
		{Width: 8, Height: 8, Needs: Twin}:                   "needs",
		{Width: 8, Height: 8, Level: Easy, Needs: Runs}:      "needs",
		{Width: 4, Height: 4, Distinct: true, Level: Master}: "level",
		{Width: 8, Height: 8, Signs: 11, Symmetry: Rotate}:   "signs",
		{Width: 6, Height: 6, Signs: 61}:                     "signs",
		{Width: 6, Height: 6, Level: Hard, Signs: 60}:        "signs",
		{Width: 6, Height: 6, Needs: EqualPair}:              "needs",
		{Width: 6, Height: 6, MinGivens: 36}:                 "givens",
		{Width: 10, Height: 10, Level: Hard, MinGivens: 98}:  "givens",
		{Width: 6, Height: 6, Distinct: true, Level: Beyond}: "level",
	} {
		if err, ok := errors.AsType[*problem.Problem](r.Check(t.Context())); !ok || err.Key != field {
			t.Errorf("%+v: got %v, want an error about %s", r, err, field)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, r := range []Recipe{
		{Width: 6, Height: 6, Level: Easy, Distinct: true},
		{Width: 10, Height: 10, Level: Hard, Distinct: true},
		{Width: 14, Height: 14, Level: Medium},
		{Width: 14, Height: 14, Level: Hard, Distinct: true},
		{Width: 14, Height: 14, Level: Expert, Distinct: true},
		{Width: 14, Height: 14, Level: Master, Distinct: true},
		{Width: 20, Height: 20, Level: Hard, Distinct: true},
		{Width: 30, Height: 40, Level: Hard, Distinct: true},
	} {
		b.Run(fmt.Sprintf("%dx%d-%s", r.Width, r.Height, r.Level), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				if p := mustGenerate(b, r, seed); p.Verify() != nil || p.Level != r.Level {
					b.Fatalf("bad puzzle %s", p.Givens)
				}
			}
		})
	}
}

func BenchmarkDiagnoseEmpty40x40(b *testing.B) {
	g := mustParse(b, emptyGrid(40, 40))
	for b.Loop() {
		if p := Grade(g, true); p.Level != Ambiguous || len(Diagnose(p).Add) == 0 {
			b.Fatal(p.Level)
		}
	}
}
