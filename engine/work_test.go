package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/testdata/naive"
)

func TestWorkOfEveryCase(t *testing.T) {
	t.Parallel()
	cases := table(t, "../testdata/work.tsv")
	if len(cases) != 173 {
		t.Fatalf("read %d cases, want 173", len(cases))
	}
	for _, c := range cases {
		g, distinct := mustParse(t, c[0]), c[1] == "true"
		if work := Grade(g, distinct).Work; strconv.Itoa(work) != c[2] {
			t.Errorf("%s takes %d work, want %s", c[0], work, c[2])
		}
		if longest := newBoard(g, distinct).survey(Master, (*board).shortestTrials).longestTrial; strconv.Itoa(longest) != c[3] {
			t.Errorf("%s has a trial of %d waves, want %s", c[0], longest, c[3])
		}
		if g.Width()*g.Height() > 64 { // the naive solver is slow on these
			continue
		}
		var looks []string
		for _, look := range naive.Parse(c[0], distinct).Looks() {
			looks = append(looks, fmt.Sprintf("%c%d", "bemhxt"[look.Level], look.Filled))
		}
		if got := strings.Join(looks, " "); got != c[4] {
			t.Errorf("%s: the naive solver's looks are %s, want %s", c[0], got, c[4])
		}
	}
}

func TestGeneratedPuzzlesAreFairAndTakeTheNaiveSolversWork(t *testing.T) {
	recipes := append(everyLevel(), everyLevelWithSigns()...)
	for symmetry := NoSymmetry; symmetry <= Mirror; symmetry++ {
		recipes = append(recipes,
			Recipe{Width: 12, Height: 12, Level: Expert, Distinct: true, Symmetry: symmetry},
			Recipe{Width: 10, Height: 10, Level: Expert, Distinct: true, Symmetry: symmetry, MinGivens: 40},
			Recipe{Width: 8, Height: 8, Level: Master, Distinct: true, Symmetry: symmetry, MinGivens: 14})
	}
	for _, r := range recipes {
		t.Run(fmt.Sprint(r), func(t *testing.T) {
			t.Parallel()
			for seed := range 2 {
				p := mustGenerate(t, r, 20+seed)
				looks := naive.Parse(p.Givens.String(), r.Distinct).Looks()
				if work := naive.Work(looks); p.Work != work {
					t.Errorf("%s takes %d work, but the naive solver says %d", p.Givens, p.Work, work)
				}
				checkFair(t, p, looks)
			}
		})
	}
}

func checkFair(t *testing.T, p Puzzle, looks []naive.Look) {
	t.Helper()
	cells, before, trials := p.Givens.Width()*p.Givens.Height(), 0, 0
	first := slices.IndexFunc(looks, func(look naive.Look) bool { return naive.Levels[look.Level] == p.Level.String() })
	for i, look := range looks {
		if i < first {
			before += look.Filled
		}
		if look.Waves > 3 {
			t.Errorf("%s has a trial of %d waves", p.Givens, look.Waves)
		}
		trials += min(look.Waves, 1)
	}
	if 2*trials > max(p.Givens.Width(), p.Givens.Height()) {
		t.Errorf("%s takes %d looks with trials", p.Givens, trials)
	}
	if empty := cells - p.Givens.Filled(); cells >= 100 && p.Level >= Medium && 4*before >= 3*empty {
		t.Errorf("%s is %s only after %d of its %d cells", p.Givens, p.Level, before, empty)
	}
}

func TestAFirstLessonTakesOneTechnique(t *testing.T) {
	t.Parallel()
	for _, side := range []int{4, 5, 6, 8, 12} {
		for _, needs := range []Technique{Pair, Gap, BySign} {
			for seed := range 6 {
				r := Recipe{Width: side, Height: side, Needs: needs, Distinct: seed%2 == 0, Symmetry: Symmetry(seed % 3)}
				if needs == BySign {
					r.Signs = AnySigns
				}
				p := mustGenerate(t, r, seed)
				g := naive.Parse(p.Givens.String(), r.Distinct)
				if g.Close(needs.String()); g.String() != p.Solution.String() {
					t.Errorf("%+v: %s alone takes %s only to %s", r, needs, p.Givens, g)
				}
			}
		}
	}
}

func TestStepsTakeAShortestTrialAndTellNoLongerOne(t *testing.T) {
	t.Parallel()
	trials := 0
	for _, c := range table(t, "../testdata/work.tsv") {
		g, distinct := mustParse(t, c[0]), c[1] == "true"
		if c[3] == "0" || g.Width()*g.Height() > 64 {
			continue
		}
		for step := range Steps(g, distinct) {
			if step.Technique == WhatIf {
				trials++
				f := step.Fills[0]
				shortest, waves := naive.Parse(g.String(), distinct).ShortestTrials()
				if !slices.Contains(shortest, naive.Fill{Row: f.Row, Col: f.Col, Symbol: byte(f.Symbol)}) || depth(step.Trial) > waves {
					t.Errorf("%s: %v is told in %d waves, but %v take %d", g, f, depth(step.Trial), shortest, waves)
				}
			}
			g = g.With(step.Fills...)
		}
	}
	if trials < 20 {
		t.Errorf("saw only %d trials", trials)
	}
}

// depth is the length of the longest chain of moves in which each rests on the one before.
func depth(trial *Trial) (deepest int) {
	depths := map[Cell]int{}
	for _, move := range trial.Steps {
		rests := 0
		for _, c := range move.Because {
			rests = max(rests, depths[c])
		}
		for _, f := range move.Fills {
			depths[f.Cell] = rests + 1
		}
		deepest = max(deepest, rests+1)
	}
	return deepest
}
