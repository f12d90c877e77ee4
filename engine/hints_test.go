package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"binarybook/testdata/naive"
)

// heed does only what a hint tells the solver to do, and returns the cell's symbol or a dot.
func heed(g naive.Grid, h Hint) byte {
	if h.Technique == WhatIf {
		for _, symbol := range []byte("01") {
			if waves, broken := g.Waves(naive.Fill{Row: h.Cell.Row, Col: h.Cell.Col, Symbol: symbol}); broken && waves <= 3 {
				return symbol ^ 1
			}
		}
		return '.'
	}
	lines, signs := g.Lines(h.Line.Column), ""
	if h.Signs {
		signs = g.SignsOf(h.Line.Column, h.Line.Index)
	}
	ways := slices.Clone(naive.Keeping(lines[h.Line.Index], signs))
	for _, twin := range h.Twins {
		ways = slices.DeleteFunc(ways, func(way string) bool { return way == lines[twin.Index] })
	}
	if h.Line.Column {
		return naive.Agreed(lines[h.Line.Index], ways)[h.Cell.Row]
	}
	return naive.Agreed(lines[h.Line.Index], ways)[h.Cell.Col]
}

// wander fills in a share of the solution at random, which is more than any order of solving can leave.
func wander(p Puzzle, share float64, rnd *rand.Rand) naive.Grid {
	g := naive.Parse(p.Givens.String(), p.Distinct)
	for _, f := range p.Solution.fills() {
		if rnd.Float64() < share {
			g.Rows[f.Row][f.Col] = byte(f.Symbol)
		}
	}
	return g
}

func TestWhoeverFollowsTheHintsIsNeverStuck(t *testing.T) {
	recipes := append(everyLevel(), everyLevelWithSigns()...)
	recipes = append(recipes, Recipe{Width: 12, Height: 12, Level: Master, Distinct: true},
		Recipe{Width: 10, Height: 10, Needs: TwinDeep, Distinct: true})
	for _, r := range recipes {
		if r.WithDefaults().Level < Medium {
			continue
		}
		t.Run(fmt.Sprint(r), func(t *testing.T) {
			t.Parallel()
			p := mustGenerate(t, r, 5)
			hints, rnd := Hints(p), rand.New(rand.NewPCG(5, 5))
			for round := range 12 {
				g := wander(p, float64(round)/50, rnd)
				for g.Close(naive.Below("medium")...); !g.Full(); g.Close(naive.Below("medium")...) {
					at := slices.IndexFunc(hints, func(h Hint) bool { return g.Rows[h.Cell.Row][h.Cell.Col] == '.' })
					if at < 0 {
						t.Fatalf("%s: the hints have run out at %s", p.Givens, g)
					}
					h := hints[at]
					symbol := heed(g, h)
					if symbol != byte(p.Solution.At(h.Cell)) || h.Technique.Level() > p.Level {
						t.Fatalf("%s: at %s, %+v gives %c", p.Givens, g, h, symbol)
					}
					g.Rows[h.Cell.Row][h.Cell.Col] = symbol
					if own := g.Look(naive.Techniques[2+rnd.IntN(3)]...); round%2 == 1 && len(own) > 0 { // a move found without help
						g.Apply(own[rnd.IntN(len(own)):][:1])
					}
				}
			}
		})
	}
}

func TestEachHintIsOfTheLowestLevelAndOpensTheMost(t *testing.T) {
	t.Parallel()
	for seed := range 6 {
		p := mustGenerate(t, Recipe{Width: 8, Height: 8, Level: Medium + Level(seed%3), Distinct: true}, seed)
		g := naive.Parse(p.Givens.String(), true)
		reach := func(f naive.Fill) int {
			after := g.Clone()
			after.Apply([]naive.Fill{f})
			after.Close(naive.Below("medium")...)
			return mustParse(t, after.String()).Filled()
		}
		for _, h := range Hints(p) {
			g.Close(naive.Below("medium")...)
			taken := naive.Fill{Row: h.Cell.Row, Col: h.Cell.Col, Symbol: byte(p.Solution.At(h.Cell))}
			level := h.Technique.Level()
			if len(g.Look(naive.Below(level.String())...)) > 0 ||
				!slices.Contains(g.LookAt(h.Technique.String(), h.Line.Column, h.Line.Index), taken) {
				t.Fatalf("%s: %+v is not the easiest way on", g, h)
			}
			for _, other := range g.Look(naive.Techniques[level-1]...) {
				if reach(other) > reach(taken) {
					t.Errorf("%s: %v opens more than %+v", g, other, h)
				}
			}
			g.Apply([]naive.Fill{taken})
		}
	}
}

func TestEasyPuzzlesListAFewCountsAndBeginnersNone(t *testing.T) {
	for seed := range 20 {
		r := Recipe{Width: 10, Height: 10, Level: Beginner, Distinct: true, Signs: AnySigns * (seed % 2)}
		if hints := Hints(mustGenerate(t, r, seed)); hints != nil {
			t.Errorf("a beginner's puzzle has the hints %v", hints)
		}
		r.Level = Easy
		p := mustGenerate(t, r, seed)
		g, hints := naive.Parse(p.Givens.String(), true), Hints(p)
		for _, h := range hints {
			g.Close(naive.Techniques[0]...)
			if g.Rows[h.Cell.Row][h.Cell.Col] != '.' || h.Technique.Level() != Easy || heed(g, h) != byte(p.Solution.At(h.Cell)) {
				t.Fatalf("%s: %+v is no help", g, h)
			}
			g.Rows[h.Cell.Row][h.Cell.Col] = heed(g, h)
		}
		if g.Close(naive.Techniques[0]...); len(hints) > 3 || len(hints) < 3 && !g.Full() {
			t.Errorf("%s has %d hints, which reach %s", p.Givens, len(hints), g)
		}
	}
}
